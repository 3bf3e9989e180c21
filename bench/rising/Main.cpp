#include <bits/stdc++.h>

int main() {
    int n;
    std::cin >> n;
    std::vector<int> tails;
    for (int x; n-- && std::cin >> x;) {
        auto place = std::lower_bound(tails.begin(), tails.end(), x);
        if (place == tails.end()) {
            tails.push_back(x);
        } else {
            *place = x;
        }
    }
    std::cout << tails.size() << '\n';
}
