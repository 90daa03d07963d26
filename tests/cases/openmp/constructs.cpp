// Schedules, sharing between a team's threads, reductions of every shape, and what orders threads.
// flags: -fopenmp
#include <omp.h>

#include <cassert>
#include <complex>

#include "../check.h"

#pragma omp declare target
struct Counter {
  int start;
  Counter() : start(40) {}
} counter;
// Orphaned, so it is inlined into the team's sequential code.
void fill(int* row, int n, int value) {
#pragma omp parallel for
  for (int i = 0; i < n; i++) row[i] = value + i;
}
#pragma omp end declare target

#define PRAGMA(text) _Pragma(#text)
#define EACH_ONCE(Index, ...) \
  for (int n : {1, 37, 1000}) { \
    vector<int> counts(n); \
    int *c = counts.data(), last = -1; \
    PRAGMA(omp target __VA_ARGS__ map(c[:n], last) lastprivate(last)) \
    for (Index i = 0; i < Index(n); i++) { \
      _Pragma("omp atomic") c[i]++; \
      last = i; \
    } \
    same(#__VA_ARGS__, counts, vector<int>(n, 1)); \
    EXPECT_EQ(last, n - 1); \
  }

void schedules() {
  EACH_ONCE(int, teams distribute parallel for)
  EACH_ONCE(size_t, teams distribute parallel for num_teams(3) thread_limit(50))
  EACH_ONCE(unsigned, teams distribute parallel for dist_schedule(static, 70) schedule(dynamic, 3) num_teams(5))
  EACH_ONCE(long, parallel for schedule(guided) num_threads(7))
  EACH_ONCE(int, teams distribute)
  EACH_ONCE(int, teams distribute dist_schedule(static, 1 << 30) num_teams(9))
  EACH_ONCE(int, teams distribute parallel for dist_schedule(static, 1 << 29) num_teams(9))
  EACH_ONCE(int, teams distribute num_teams(7))
}

void reductions(int n) {
  long sum = 5, flat = 0;
  double largest = 0;
  std::complex<float> turns = 0;
#pragma omp declare reduction(+ : std::complex<float> : omp_out += omp_in)
#pragma omp target teams distribute parallel for reduction(+ : sum, turns) reduction(max : largest) num_teams(70) thread_limit(45)
  for (int i = 0; i < n; i++) sum += i, largest = std::max(largest, std::sqrt(double(i))), turns += std::complex<float>(1, -1);
  int steps = 0;
#pragma omp target teams distribute reduction(+ : steps, turns, flat)
  for (int i = 0; i < n; i++) steps++, turns += 1, flat += i;
  EXPECT(sum == 5 + n * (n - 1L) / 2 && flat == sum - 5 && largest == std::sqrt(n - 1.0) && turns == std::complex<float>(n + steps, -n) && steps == n);
}

void teams(int length) {
  const int count = 5, width = 96;
  int out[count][width], turns = 0, few[width] = {};
#pragma omp target teams num_teams(count) thread_limit(width) map(out, turns, few)
  {
    int tile[width], team = omp_get_team_num(), rounds = 0, spare[2];
    fill(tile, width, counter.start + team);
    while (tile[0] % 4) {
      spare[rounds % length] = ++rounds;
#pragma omp parallel
      {
        int next = tile[(omp_get_thread_num() + 1) % omp_get_num_threads()];
#pragma omp barrier
        tile[omp_get_thread_num()] = next;
      }
    }
#pragma omp parallel
    {
      out[team][omp_get_thread_num()] = tile[omp_get_thread_num()] + 1000 * (rounds ? spare[rounds % length] : 0);
#pragma omp critical
      turns++;
#pragma omp parallel
      assert(omp_get_num_threads() == 1 && omp_get_level() == 2);
    }
#pragma omp parallel num_threads(3) if (team == 0)
    if (omp_in_parallel()) few[omp_get_thread_num()] = omp_get_num_threads();
  }
  for (int team = 0; team < count; team++) {
    int rounds = (4 - team % 4) % 4;
    same("tile", vector(out[team], out[team] + width), gen<int>(width, [&](int i) { return 40 + team + (i + rounds) % width + 1000 * rounds; }));
  }
  EXPECT_EQ(turns, count * width);
  same("few", vector(few, few + width), gen<int>(width, [](int i) { return i < 3 ? 3 : 0; }));
}

int main() {
  schedules();
  for (int n : {1, 100, 100000}) reductions(n);
  teams(2);
  return done();
}
