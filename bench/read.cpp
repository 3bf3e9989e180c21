// Starts, reads all of standard input, and does nothing with it: the floor under any solver.
#include <unistd.h>

int main() {
    static char buffer[1 << 16];
    while (read(0, buffer, sizeof buffer) > 0) {}
}
