#include <algorithm>
#include <cstdio>
int a[100000];
int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", a + i);
    std::sort(a, a + n);
    unsigned total = 0, wait = 0;
    for (int i = 0; i < n; i++) total += wait += a[i];
    printf("%u\n", total);
}
