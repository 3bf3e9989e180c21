// Overflows even a generous stack.
int deeper(volatile int* above) {
    volatile int here = *above + 1;
    return deeper(&here) + here;
}

int main(void) {
    int start = 0;
    return deeper(&start);
}
