package dev.wayslice.web.page;

import com.sun.security.auth.module.UnixSystem;
import dev.wayslice.testkit.PublicMaps;
import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.remote.RemoteWebDriver;

/** Starts headless browsers, which are found on the PATH and can look up no host. */
final class Drivers {
    private Drivers() {}

    static RemoteWebDriver chromium(Path downloads) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments("--headless", "--disable-gpu", "--no-first-run", "--window-size=1400,1100")
                .addArguments("--disable-quic", "--disable-sync", "--disable-component-update")
                .addArguments("--disable-background-networking")
                .addArguments("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
                .setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()))
                .enableBiDi();
        // Chromium does not start as root with its sandbox on.
        if (new UnixSystem().getUid() == 0) {
            options.addArguments("--no-sandbox");
        }
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(onPath("chromedriver"))
                .build();
        return new ChromeDriver(service, options);
    }

    static RemoteWebDriver firefox(Path downloads) {
        FirefoxOptions options = new FirefoxOptions()
                .setBinary(onPath("firefox-esr", "firefox").toPath())
                .addArguments("--headless")
                .addPreference("network.dns.disabled", true)
                .addPreference("network.captive-portal-service.enabled", false)
                .addPreference("network.connectivity-service.enabled", false)
                .addPreference("browser.download.folderList", 2)
                .addPreference("browser.download.dir", downloads.toString())
                .addPreference("browser.download.alwaysOpenPanel", false)
                .enableBiDi();
        GeckoDriverService service = new GeckoDriverService.Builder()
                .usingDriverExecutable(onPath("geckodriver"))
                .build();
        return new FirefoxDriver(service, options);
    }

    private static File onPath(String... names) {
        Optional<File> found = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst();
        PublicMaps.require(found.isPresent(), names[0]);
        return found.orElseThrow();
    }
}
