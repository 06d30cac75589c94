package dev.wayslice.web;

import static dev.wayslice.web.Client.RING;
import static dev.wayslice.web.Client.bytes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Point;
import dev.wayslice.api.Query;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.options.GivenOptions;
import dev.wayslice.options.JsonOptions;
import dev.wayslice.options.LoadedMap;
import dev.wayslice.options.Operation;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LimitsTest {
    private final Pathfinder real = Pathfinder.create();
    private final CountDownLatch searching = new CountDownLatch(1);
    private final CountDownLatch cancelled = new CountDownLatch(1);
    private TestServer server;
    private Client client;

    /** Starts a server on which a search to 3,0 lasts until it is interrupted. */
    private void start(Map<String, ?> settings) throws Exception {
        Pathfinder stalling = (Pathfinder) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Pathfinder.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("find")
                            && ((Query) arguments[0]).goals().contains(new Point(3, 0))) {
                        stall();
                    }
                    return method.invoke(real, arguments);
                });
        server = TestServer.start(stalling, settings);
        client = new Client(server);
    }

    private void stall() {
        searching.countDown();
        try {
            Thread.sleep(120_000);
        } catch (InterruptedException interrupted) {
            cancelled.countDown();
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    @AfterEach
    void stop() {
        if (server != null) {
            server.close();
        }
    }

    @Test
    void anUploadOverTheLimitIsRefusedUnreadAndOneAtItIsRead() throws Exception {
        start(Map.of("uploadMegabytes", 1));
        byte[] full = bytes((".".repeat(1023) + "\n").repeat(1024));
        byte[] over = Arrays.copyOf(full, full.length + 1);

        assertThat(client.post("api/maps?name=a.txt", full).json()).containsEntry("width", 1023);
        assertThat(client.status("POST /api/maps HTTP/1.1\nHost: localhost\nContent-Length: 1048577\n\n"))
                .isEqualTo(413);
        client.send("POST", "api/maps", HttpRequest.BodyPublishers.ofByteArrays(List.of(over)))
                .refuses(413, "1 MB");
    }

    @Test
    void aClientThatSendsAllBeforeItReadsGetsItsRefusal() throws Exception {
        start(Map.of("uploadMegabytes", 1));
        byte[] body = new byte[24 << 20];
        Map<String, String> statuses = Map.of("maps", "413", "maps?colour=red", "400", "maps/x/batch", "413");

        for (Map.Entry<String, String> route : statuses.entrySet()) {
            try (Socket socket = client.write("POST /api/" + route.getKey()
                    + " HTTP/1.1\nHost: localhost\nContent-Length: " + body.length + "\n\n")) {
                socket.getOutputStream().write(body);

                assertThat(socket.getInputStream().readNBytes(12)).isEqualTo(bytes("HTTP/1.1 " + route.getValue()));
            }
        }
    }

    @Test
    void aFormatThatCannotShowTheAnswerIsRefusedBeforeTheSearch() throws Exception {
        start(Map.of("seconds", 1));

        client.post(client.upload(RING) + "/solve?format=asc", "{'to':[3,0]}").refuses(400, "cannot show the result");

        assertThat(searching.getCount()).isOne();
    }

    @Test
    void aMapWithTooManyCellsIsRefusedAndAPictureByItsHeader() throws Exception {
        start(Map.of("megacells", 1));
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(1001, 1000, BufferedImage.TYPE_BYTE_BINARY), "png", png);

        client.post("api/maps?name=a.png", Arrays.copyOf(png.toByteArray(), 60)).refuses(413, "1001 x 1000");
        client.post("api/maps?name=a.txt", bytes((".".repeat(1001) + "\n").repeat(1000)))
                .refuses(413, "1001 x 1000");
        client.post("api/maps?size=999999999x999999999", "").refuses(413, "1000000 cells");
        assertThat(client.post("api/maps?size=1000x1000", "").status()).isEqualTo(201);
    }

    @Test
    void theMapThatWasUsedLongestAgoMakesWay() throws Exception {
        start(Map.of("maps", 2));
        String first = client.upload(RING);
        String second = client.upload(RING);
        client.get(first);

        client.upload(RING);

        client.get(second).refuses(404, "made way");
        assertThat(client.get(first).status()).isEqualTo(200);
    }

    @Test
    void mapsMakeWayForTheirMemoryTooButTheNewestStays() {
        GivenOptions none = JsonOptions.read(Operation.LOAD, Map.of());
        MapStore.Kept map =
                new MapStore.Kept(LoadedMap.of(Grid.builder(640, 100).build(), "", none), null);
        MapStore store = new MapStore(64, map.bytes() - 1);
        String first = store.add(map);

        assertThat(store.get(store.add(map))).isSameAs(map);
        assertThatThrownBy(() -> store.get(first)).isInstanceOf(Refusal.class);
    }

    @Test
    void workIsStoppedWhenItsTimeIsUp() throws Exception {
        start(Map.of("seconds", 1));
        String map = client.post("api/maps?size=4x3", "").map();

        client.post(map + "/solve", "{'from':[0,0],'to':[3,0]}").refuses(503, "limit of 1 s");

        assertThat(cancelled.getCount()).isZero();
    }

    @Test
    void aBatchThatFailsHalfwayDoesNotLookComplete() throws Exception {
        start(Map.of());
        String map = client.upload(RING);
        String queries = "[0,0,3,2],".repeat(8000) + "[0,0,3,0]";
        CompletableFuture.runAsync(() -> {
            try {
                searching.await();
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
            }
            server.cancelWork();
        });

        assertThatThrownBy(() -> client.post(map + "/batch", "{'queries':[" + queries + "]}"))
                .isInstanceOf(IOException.class);
    }

    @Test
    void workInFlightIsLimitedAndAClientThatLeavesFreesItsPlace() throws Exception {
        start(Map.of("requests", 1, "seconds", 100));
        String map = client.upload(RING);

        Socket waiting = client.write("POST /" + map + "/solve?to=3,0&progress=k HTTP/1.1\nHost: localhost\n\n");
        assertThat(searching.await(60, TimeUnit.SECONDS)).isTrue();
        client.post(map + "/solve", "{}").refuses(429, "at once");
        assertThat(client.get("api/progress/k").json()).containsEntry("phase", "searching");
        assertThat(cancelled.await(200, TimeUnit.MILLISECONDS))
                .as("cancelled while it waits")
                .isFalse();
        waiting.close();

        assertThat(cancelled.await(30, TimeUnit.SECONDS)).isTrue();
        Client.Reply next = client.post(map + "/solve", "{}");
        for (int tries = 0; next.status() == 429 && tries < 1000; tries++) {
            next = client.post(map + "/solve", "{}");
        }
        assertThat(next.json()).containsEntry("cost", 5.0);
    }

    @Test
    void aSettingOutOfRangeIsNamed() {
        assertThatThrownBy(() -> Limits.of(Map.of("maps", "plenty"))).hasMessageContaining("maps is 'plenty'");
    }
}
