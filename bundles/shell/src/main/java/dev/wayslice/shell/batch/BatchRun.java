package dev.wayslice.shell.batch;

import dev.wayslice.shell.queries.QueryFile;
import dev.wayslice.shell.queries.QueryLine;
import dev.wayslice.shell.report.Terminal;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Future;

/**
 * Streams a query file through workers and prints their answers in order. Only cutting the file into chunks and copying
 * finished bytes is serial, and only a few chunks are in memory at a time.
 */
public final class BatchRun {
    /** Long enough to hide the cost of handing a chunk over, and short enough that all threads finish together. */
    private static final long CHUNK_NANOS = 10_000_000;

    private static final int MOST_LINES = 1024;
    private static final int MOST_CHARACTERS = 1 << 20;
    private static final int CHUNKS_PER_THREAD = 4;

    private final QueryFile file;
    private final BatchWorker worker;
    private final Terminal terminal;
    private final BatchCounts counts = new BatchCounts();
    private long chunkLines = 1;

    /** Takes an open file, which the caller closes. */
    public BatchRun(QueryFile file, BatchWorker worker, Terminal terminal) {
        this.file = file;
        this.worker = worker;
        this.terminal = terminal;
    }

    /** Answers every query. No thread outlives the call. */
    public BatchCounts run(int threads) throws IOException {
        if (threads == 1) {
            for (List<QueryLine> chunk = nextChunk(); !chunk.isEmpty(); chunk = nextChunk()) {
                print(worker.answer(chunk));
            }
            return counts;
        }
        WorkerThreads workers = new WorkerThreads(threads);
        try {
            Queue<Future<BatchWorker.Answers>> pending = new ArrayDeque<>();
            for (List<QueryLine> chunk = nextChunk(); !chunk.isEmpty(); chunk = nextChunk()) {
                List<QueryLine> lines = chunk;
                pending.add(workers.submit(() -> worker.answer(lines)));
                if (pending.size() == CHUNKS_PER_THREAD * threads) {
                    print(WorkerThreads.await(pending.remove()));
                }
            }
            while (!pending.isEmpty()) {
                print(WorkerThreads.await(pending.remove()));
            }
            return counts;
        } finally {
            workers.stop();
        }
    }

    private List<QueryLine> nextChunk() throws IOException {
        List<QueryLine> chunk = new ArrayList<>();
        while (chunk.size() < chunkLines) {
            QueryLine line = file.next();
            if (line == null) {
                break;
            }
            chunk.add(line);
        }
        return chunk;
    }

    private void print(BatchWorker.Answers answers) throws IOException {
        answers.output().writeTo(terminal.results());
        counts.add(answers.counts());
        terminal.busy(counts.total() + " queries", file.fractionRead());
        // It grows gradually, because a few quick queries say little about the next thousand.
        long fitting = CHUNK_NANOS / Math.max(1, answers.nanosEach());
        chunkLines = Math.max(1, Math.min(fitting, Math.min(2 * answers.counts().total(), MOST_LINES)));
    }
}
