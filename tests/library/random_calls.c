/* Feeds the fuzz target seeded bytes, so that it needs no fuzzer to run. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int main(void) {
    uint8_t data[200];
    int runs = 0;
    for (; runs < 3000; runs++) {
        for (size_t at = 0; at < sizeof data; at++) data[at] = (uint8_t)rand();
        LLVMFuzzerTestOneInput(data, sizeof data);
    }
    printf("%d runs\n", runs);
    return 0;
}
