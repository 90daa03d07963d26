// A lane may pass a variable that it never set to a shuffle that reads another lane's.
#include "../check.h"

__global__ void take_ticket(int* counter, int* tickets) {
  int ticket;
  if (threadIdx.x % 32 == 0) ticket = atomicAdd(counter, 1);
  tickets[threadIdx.x] = __shfl_sync(~0u, ticket, 0);
}

int main() {
  Buf<int> counter(vector<int>{5}), tickets(32);
  take_ticket<<<1, 32>>>(counter, tickets);
  same("tickets", tickets.get(), vector<int>(32, 5));
  EXPECT_EQ(counter.get()[0], 6);
  return done();
}
