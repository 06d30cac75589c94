package dev.wayslice.web.page;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;

/** What a user does on the live page, in the map's cells. */
record LivePage(Browser browser) {
    void choose(Path... files) {
        List<String> paths = List.of(files).stream()
                .map(file -> file.toAbsolutePath().normalize().toString())
                .toList();
        browser.find("#files").sendKeys(String.join("\n", paths));
        browser.settle();
    }

    /** Pastes a text map, in which a slash parts the rows. */
    void paste(String rows) {
        browser.run("""
                const clipboardData = new DataTransfer();
                clipboardData.setData("text/plain", arguments[0]);
                const paste = new Event("paste", { bubbles: true });
                document.body.dispatchEvent(Object.assign(paste, { clipboardData }));
                """, rows.replace('/', '\n'));
        browser.settle();
    }

    void drop(String name, String text) {
        browser.run("""
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([arguments[1]], arguments[0]));
                document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
                """, name, text);
        browser.settle();
    }

    /** Returns where a cell lies in the window. */
    Point placeOf(int x, int y) {
        browser.settle();
        List<?> place = (List<?>) browser.run("""
                const canvas = document.querySelector("canvas");
                canvas.scrollIntoView({ block: "nearest" });
                const { left, top } = canvas.getBoundingClientRect();
                const view = window.livePage.viewer.camera.viewOf(canvas);
                return [left + view.left + (arguments[0] + 0.5) * view.scale, top + view.top + (arguments[1] + 0.5) * view.scale];
                """, x, y);
        return new Point(((Number) place.get(0)).intValue(), ((Number) place.get(1)).intValue());
    }

    Actions pointAt(int x, int y) {
        Point place = placeOf(x, y);
        return browser.actions().moveToLocation(place.x, place.y);
    }

    void click(int x, int y) {
        pointAt(x, y).click().perform();
    }

    void drag(PointerInput.Kind kind, int fromX, int fromY, int toX, int toY) {
        Point from = placeOf(fromX, fromY);
        Point to = placeOf(toX, toY);
        Actions actions = browser.actions().setActivePointer(kind, kind.getWireName());
        PointerInput pointer = actions.getActivePointer();
        actions.tick(pointer.createPointerMove(Duration.ZERO, PointerInput.Origin.viewport(), from))
                .tick(pointer.createPointerDown(0))
                .tick(pointer.createPointerMove(Duration.ofMillis(50), PointerInput.Origin.viewport(), to))
                .tick(pointer.createPointerUp(0))
                .perform();
    }

    /** Returns the control of an option, with its section opened. */
    WebElement control(String name) {
        browser.settle();
        WebElement control = browser.find("[name=" + name + "]");
        browser.run("arguments[0].closest('details').open = true", control);
        return control;
    }

    void type(String name, String text) {
        browser.run("arguments[0].focus(); arguments[0].select()", control(name));
        browser.actions().sendKeys(Keys.BACK_SPACE + text + Keys.TAB).perform();
    }

    /** Presses a tool, a mode or a backdrop. */
    void select(String value) {
        browser.click("input[value=" + value + "]");
    }

    String summary() {
        return browser.text("#summary");
    }

    String command() {
        return browser.text("#command");
    }
}
