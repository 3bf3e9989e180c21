// Standard error is never a fault, but the time still runs out.
#include <stdio.h>

int main(void) {
    for (;;) fputs("still here, still here, still here\n", stderr);
}
