// Walks every ant, half a second at a time.
#include <algorithm>
#include <cstdio>
#include <deque>
#include <vector>

struct Ant {
    int place, way, id;
};

int main() {
    int cases, count, length, k;
    if (scanf("%d", &cases) != 1) return 1;
    while (cases-- && scanf("%d %d %d", &count, &length, &k) == 3) {
        std::deque<Ant> ants(count);
        for (Ant& ant : ants) {
            if (scanf("%d %d", &ant.place, &ant.id) != 2) return 1;
            ant.place *= 2, ant.way = ant.id > 0 ? 1 : -1;
        }
        std::vector<int> fallen;
        while (int(fallen.size()) < k) {
            for (Ant& ant : ants) ant.place += ant.way;
            for (size_t i = 1; i < ants.size(); ++i)
                if (ants[i - 1].place == ants[i].place) std::swap(ants[i - 1].way, ants[i].way);
            const size_t before = fallen.size();
            if (ants.front().place == 0) fallen.push_back(ants.front().id), ants.pop_front();
            if (!ants.empty() && ants.back().place == 2 * length) fallen.push_back(ants.back().id), ants.pop_back();
            std::sort(fallen.begin() + before, fallen.end());
        }
        printf("%d\n", fallen[k - 1]);
    }
}
