/* A limit on time is a C function's address, which JavaScript cannot make for itself. */
#include "golf.h"

__attribute__((import_name("is_out_of_time"))) int32_t is_out_of_time(void *context);

__attribute__((export_name("time_callback"))) golf_should_stop time_callback(void) {
    return is_out_of_time;
}
