package dev.wayslice.web.page;

import java.nio.file.Path;
import org.openqa.selenium.remote.RemoteWebDriver;

class ChromiumTest extends BrowserChecks {
    @Override
    RemoteWebDriver start(Path downloads) {
        return Drivers.chromium(downloads);
    }
}
