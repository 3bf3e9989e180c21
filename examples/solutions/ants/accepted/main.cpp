// Ants that passed through each other would fall at the same times and ends. Real ants never change order,
// so the falls on the left belong to the leftmost ants, and the falls on the right to the rest.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int cases;
    std::cin >> cases;
    while (cases--) {
        int count, length, k;
        std::cin >> count >> length >> k;
        std::vector<int> ids(count), times, right_times;
        for (int& id : ids) {
            int position;
            std::cin >> position >> id;
            if (id < 0) times.push_back(position);
            else right_times.push_back(length - position);
        }
        times.insert(times.end(), right_times.begin(), right_times.end());

        std::vector<std::pair<int, int>> falls;
        for (int i = 0; i < count; ++i) falls.emplace_back(times[i], ids[i]);
        std::sort(falls.begin(), falls.end());
        std::cout << falls[k - 1].second << '\n';
    }
}
