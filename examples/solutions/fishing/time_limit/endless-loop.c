// Never ends, and never reads its input.
int main(void) {
    for (volatile int spin = 0;; spin ^= 1) {}
}
