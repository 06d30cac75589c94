package dev.wayslice.shell.batch;

import dev.wayslice.shell.queries.QueryFile;
import dev.wayslice.shell.queries.QueryLine;
import dev.wayslice.shell.report.Terminal;
import java.io.Flushable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * Streams a query file through workers and prints their answers in order. Only cutting the file into chunks and copying
 * finished bytes is serial, and only a few chunks are in memory at a time.
 */
public final class BatchRun implements Flushable {
    /** Long enough to hide the cost of handing a chunk over, and short enough that all threads finish together. */
    private static final long CHUNK_NANOS = 10_000_000;

    private static final int MOST_LINES = 1024;
    private static final int CHUNKS_PER_THREAD = 4;

    private final QueryFile file;
    private final BatchWorker worker;
    private final Terminal terminal;
    private final BatchCounts counts = new BatchCounts();
    private final ResultFiles saved;
    private final Queue<Future<BatchWorker.Answers>> pending = new ArrayDeque<>();
    private List<QueryLine> chunk = new ArrayList<>();
    private @Nullable WorkerThreads workers;
    private long chunkLines = 1;

    /** Takes open files, which the caller closes. */
    public BatchRun(QueryFile file, BatchWorker worker, Terminal terminal, ResultFiles saved) {
        this.file = file;
        this.worker = worker;
        this.terminal = terminal;
        this.saved = saved;
    }

    /** Answers every query. No thread outlives the call. */
    public BatchCounts run(int threads) throws IOException {
        workers = threads == 1 ? null : new WorkerThreads(threads);
        try {
            for (QueryLine line = file.next(); line != null; line = file.next()) {
                chunk.add(line);
                if (chunk.size() >= chunkLines) {
                    handOver();
                    printUntil(CHUNKS_PER_THREAD * threads - 1);
                }
            }
            flush();
            return counts;
        } finally {
            if (workers != null) {
                workers.stop();
            }
        }
    }

    /** Answers the queries that have been read so far. */
    @Override
    public void flush() throws IOException {
        if (!chunk.isEmpty()) {
            handOver();
        }
        printUntil(0);
    }

    private void handOver() throws IOException {
        List<QueryLine> lines = chunk;
        chunk = new ArrayList<>();
        if (workers == null) {
            print(worker.answer(lines));
        } else {
            pending.add(workers.submit(() -> worker.answer(lines)));
        }
    }

    private void printUntil(int mostPending) throws IOException {
        while (pending.size() > mostPending) {
            print(WorkerThreads.await(pending.remove()));
        }
    }

    private void print(BatchWorker.Answers answers) throws IOException {
        answers.output.writeTo(terminal.results());
        saved.add(answers.rows, answers.objects);
        counts.add(answers.counts);
        terminal.busy(counts.total() + " queries", file.fractionRead());
        // It grows gradually, because a few quick queries say little about the next thousand.
        long fitting = CHUNK_NANOS / Math.max(1, answers.nanosEach);
        chunkLines = Math.max(1, Math.min(fitting, Math.min(2 * answers.counts.total(), MOST_LINES)));
    }
}
