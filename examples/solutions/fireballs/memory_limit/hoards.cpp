// Takes memory until it is stopped.
#include <vector>

int main() {
    std::vector<std::vector<char>> hoard;
    for (;;) hoard.emplace_back(1 << 24, 1);
}
