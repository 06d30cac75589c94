package dev.wayslice.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.remote.RemoteWebDriver;

/** Runs the checks of both kinds of page in one browser. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class BrowserChecks {
    private Path folder;
    private Browser started;

    abstract RemoteWebDriver start(Path downloads);

    @BeforeAll
    void useFolder(@TempDir Path temporary) {
        folder = temporary;
    }

    /** Starts the browser here, as a failed assumption before all the tests would not count them as skipped. */
    @BeforeEach
    void startOnce() {
        if (started == null) {
            started = new Browser(start(folder));
        }
        started.resize(1200, 800);
    }

    @AfterEach
    void noScriptFailed() {
        if (started != null) {
            assertThat(started.errors()).isEmpty();
        }
    }

    @AfterAll
    void stop() {
        if (started != null) {
            started.close();
        }
    }

    @Nested
    class Saved extends SavedPageChecks {
        @BeforeEach
        void share() {
            use(started, BrowserChecks.this.folder);
        }
    }

    @Nested
    class Live extends LivePageChecks {
        @BeforeEach
        void share() throws Exception {
            use(started, BrowserChecks.this.folder);
        }
    }
}
