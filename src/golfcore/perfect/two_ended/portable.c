#define SHORTFALLS golf_shortfalls_portable
#include "shortfalls.h"
