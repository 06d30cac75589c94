package dev.wayslice.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.bidi.browsingcontext.BrowsingContext;
import org.openqa.selenium.bidi.module.LogInspector;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A browser that shows one page at a time. */
final class Browser implements AutoCloseable {
    private final RemoteWebDriver driver;
    private final List<String> errors = new CopyOnWriteArrayList<>();
    private final LogInspector log;
    private List<Integer> size = List.of();

    Browser(RemoteWebDriver driver) {
        this.driver = driver;
        driver.manage().timeouts().scriptTimeout(Duration.ofMinutes(2));
        log = new LogInspector(driver);
        log.onJavaScriptException(error -> errors.add(error.getText()));
    }

    void open(String url) {
        driver.get(url);
        settle();
    }

    void resize(int width, int height) {
        if (!size.equals(List.of(width, height))) {
            size = List.of(width, height);
            new BrowsingContext(driver, driver.getWindowHandle()).setViewport(width, height);
            waitUntil("innerWidth === " + width);
            run("return new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
        }
    }

    /** Waits until the page has answered and drawn all that it was asked to. */
    void settle() {
        waitUntil("!document.querySelector('body[aria-busy=true], body:not([data-stage=welcome], [data-stage=unread])"
                + " main[aria-busy=true]')");
    }

    void waitUntil(String condition) {
        driver.executeAsyncScript(
                "const check = () => " + condition + " ? arguments[0]() : setTimeout(check, 10);" + " check();");
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    List<WebElement> findAll(String selector) {
        return driver.findElements(By.cssSelector(selector));
    }

    /** Returns the text that can be seen in an element, once the page has settled. */
    String text(String selector) {
        settle();
        return find(selector).getText();
    }

    void click(String selector) {
        settle();
        find(selector).click();
    }

    Actions actions() {
        return new Actions(driver, Duration.ZERO);
    }

    Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    /** Moves the pointer some pixels from the middle of the first panel and returns what the page says is there. */
    String hover(int across, int down) {
        actions().moveToElement(find("canvas"), across, down).perform();
        return text("#pointer");
    }

    /** Returns the colour that is drawn some pixels from the middle of a panel, as {@code 0xRRGGBB}. */
    int colour(int panel, int across, int down) {
        settle();
        Object colour = run("""
                const [canvas, across, down] = arguments;
                const x = canvas.width / 2 + across;
                const [r, g, b] = canvas.getContext("2d").getImageData(x, canvas.height / 2 + down, 1, 1).data;
                return r << 16 | g << 8 | b;
                """, findAll("canvas").get(panel), across, down);
        return ((Number) colour).intValue();
    }

    /** Checks that nothing reaches past the sides of the window, or of its own box, and keeps a screenshot. */
    void checkNothingIsCutOff(String name) throws IOException {
        settle();
        Path folder = Files.createDirectories(Path.of("target", "screenshots"));
        String file = driver.getCapabilities().getBrowserName() + "-" + name + "-" + size.get(0) + ".png";
        Files.write(folder.resolve(file), driver.getScreenshotAs(OutputType.BYTES));
        assertThat(cutOff()).as(name + " at " + size).isEmpty();
    }

    List<?> cutOff() {
        return (List<?>) run("""
                return [...document.querySelectorAll("body, body :not(option, svg *)")].filter(element => {
                  const box = element.getBoundingClientRect();
                  const spills = !element.matches("input, select") && element.clientWidth > 0
                    && element.scrollWidth > element.clientWidth + 1;
                  return element.checkVisibility({ visibilityProperty: true }) && box.width > 0
                    && (spills || box.left < -1 || box.right > document.documentElement.clientWidth + 1);
                }).map(element => element.outerHTML.slice(0, 80));
                """);
    }

    /** Returns the errors that scripts have thrown since the last call. */
    List<String> errors() {
        List<String> thrown = List.copyOf(errors);
        errors.clear();
        return thrown;
    }

    /** Returns the addresses that the page has fetched. */
    List<String> fetched() {
        List<?> names = (List<?>) run("return performance.getEntriesByType('resource').map(entry => entry.name)");
        return names.stream().map(String::valueOf).toList();
    }

    @Override
    public void close() {
        log.close();
        driver.quit();
    }
}
