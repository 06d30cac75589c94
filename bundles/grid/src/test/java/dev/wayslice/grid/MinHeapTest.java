package dev.wayslice.grid;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.PriorityQueue;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MinHeapTest {
    @Test
    void popsInOrderOfCostWhilePushesGoOn() {
        Random random = new Random(1);
        MinHeap heap = new MinHeap();
        PriorityQueue<Integer> expected = new PriorityQueue<>();
        for (int i = 0; i < 40_000; i++) {
            if (expected.isEmpty() || random.nextInt(100) < (i % 4000 < 2000 ? 60 : 35)) {
                int node = random.nextInt(500);
                heap.push(node / 7.0, node);
                expected.add(node);
            } else {
                assertEquals(expected.peek() / 7.0, heap.lowestCost());
                assertEquals(expected.poll(), heap.pop());
            }
            assertEquals(expected.isEmpty(), heap.isEmpty());
        }
    }
}
