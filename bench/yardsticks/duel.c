// The speed limit: Bulwark against Striker from tests/fixtures/reference/pointbuy-adjacent.yaml, and nothing else.
//   cc -O3 -march=native duel.c -o duel && ./duel [battles]
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef struct { int die, hp, defense, agility, accuracy, dice; } Build;
static const Build builds[2] = {{8, 30, 2, 1, 2, 2}, {8, 24, 1, 2, 1, 3}};
static long damage_tally[2][16], rounds_tally[128];
static uint64_t s0, s1;

static uint64_t rotl(uint64_t x, int k) { return x << k | x >> (64 - k); }

static uint64_t splitmix(uint64_t x) {
  x *= 0x9e3779b97f4a7c15u;
  x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9u;
  x = (x ^ x >> 27) * 0x94d049bb133111ebu;
  return x ^ x >> 31;
}

static int roll(int sides) {  // xoroshiro128+
  uint64_t out = s0 + s1, t = s0 ^ s1;
  s0 = rotl(s0, 24) ^ t ^ t << 16;
  s1 = rotl(t, 37);
  return 1 + (int)((out >> 32) * sides >> 32);
}

static int battle(long *turns) {
  int hp[2] = {builds[0].hp, builds[1].hp};
  for (int round = 1;; round++) {
    int initiative[2] = {roll(builds[0].die) + builds[0].agility, roll(builds[1].die) + builds[1].agility};
    int taken[2] = {0, 0};
    while (initiative[0] > 0 || initiative[1] > 0) {
      int me = initiative[0] != initiative[1] ? initiative[1] > initiative[0]
               : taken[0] != taken[1]         ? taken[1] < taken[0]
                                              : roll(2) - 1;
      int foe = 1 - me;
      initiative[me] -= 4, taken[me]++, ++*turns;
      if (roll(builds[me].die) + builds[me].accuracy < roll(builds[foe].die) + builds[foe].defense) continue;
      int damage = 0;
      for (int i = 0; i < builds[me].dice; i++) damage += roll(4);
      damage_tally[me][damage]++;
      if ((hp[foe] -= damage) <= 0) return rounds_tally[round & 127]++, me;
    }
  }
}

int main(int argc, char **argv) {
  long battles = argc > 1 ? atol(argv[1]) : 10000000, wins = 0, turns = 0;
  clock_t start = clock();
  for (long i = 0; i < battles; i++) {
    s0 = splitmix(2 * i + 1), s1 = splitmix(2 * i + 2);
    wins += battle(&turns) == 0;
  }
  double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
  printf("{\"winRate\":%.5f,\"battlesPerCpuSecond\":%.0f,\"turnsPerCpuSecond\":%.0f,\"hitsOfFive\":%ld,\"threeRounders\":%ld}\n",
         (double)wins / battles, battles / seconds, turns / seconds, damage_tally[0][5], rounds_tally[3]);
}
