// Aligns pairs of sequences, each block sweeping the diagonals of its table as a wavefront.
#if WITH_KERNELS
__global__ void alignment(int gap, GLOBAL const char* firsts, GLOBAL const char* seconds, GLOBAL int* scores) {
  __shared__ int diagonals[3][129];
  Index row = threadIdx.x + 1;
  int length = blockDim.x;
  char letter = firsts[GRID_X];
  GLOBAL const char* second = seconds + blockIdx.x * length;
  for (int d = 2; d <= 2 * length; d++) {
    Index column = d - row;
    if (column >= 1 && column <= length) {
      int corner = row == 1 || column == 1 ? (2 - d) * gap : diagonals[(d - 2) % 3][row - 1];
      int above = row == 1 ? (1 - d) * gap : diagonals[(d - 1) % 3][row - 1];
      int left = column == 1 ? (1 - d) * gap : diagonals[(d - 1) % 3][row];
      diagonals[d % 3][row] = max(corner + (letter == second[column - 1] ? 2 : -1), max(above, left) - gap);
    }
    __syncthreads();
  }
  if (row == length) scores[blockIdx.x] = diagonals[2 * length % 3][row];
}
#endif

#if WITH_HOST
WORKLOAD(alignment) {
  int pairs = sized(500, 10000), length = 128, gap = 2;
  auto firsts = random_values<char>(pairs * length, 0, 4), seconds = random_values<char>(pairs * length, 0, 4);
  Buffer<char> dfirsts(firsts), dseconds(seconds);
  Buffer<int> scores(pairs);
  measure([&] { LAUNCH(alignment, pairs, length, gap, dfirsts, dseconds, scores); });
  expect_each(scores, [&](int pair) {
    vector<int> above(length + 1), here(length + 1);
    for (int column = 0; column <= length; column++) above[column] = -column * gap;
    for (int row = 1; row <= length; row++, above.swap(here)) {
      here[0] = -row * gap;
      for (int column = 1; column <= length; column++) {
        int match = firsts[pair * length + row - 1] == seconds[pair * length + column - 1] ? 2 : -1;
        here[column] = std::max({above[column - 1] + match, above[column] - gap, here[column - 1] - gap});
      }
    }
    return above[length];
  });
}
#endif
