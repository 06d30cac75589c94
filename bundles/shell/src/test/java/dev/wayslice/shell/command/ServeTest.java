package dev.wayslice.shell.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.options.Serving;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The command, with a launcher that starts nothing and presses Ctrl-C at once. */
class ServeTest extends InGogo {
    private InetSocketAddress address;
    private Serving serving;
    private boolean stopped;

    @BeforeEach
    void addCommand() {
        gogo.set("serve", new ServeCommand(Pathfinder.create(), (bound, settings) -> {
            address = bound;
            serving = (Serving) settings;
            Thread.currentThread().interrupt();
            return () -> stopped = true;
        }));
    }

    @Test
    void itListensOnLoopbackWithoutATokenUntilItIsInterrupted() throws Exception {
        Run run = gogo.run("serve ring.txt --port 0");

        assertThat(run.out()).isEqualTo("http://127.0.0.1:" + address.getPort() + "/\n");
        assertThat(address.getPort()).isPositive();
        assertThat(serving.token()).isEmpty();
        assertThat(serving.start().map().grid().width()).isEqualTo(4);
        assertThat(stopped).isTrue();
    }

    @Test
    void anyOtherAddressGetsANewToken() throws Exception {
        String first = gogo.run("serve --port 0 --bind 0.0.0.0").out();
        assertThat(first).endsWith("/?token=" + serving.token() + "\n");

        gogo.run("serve --port 0 --bind 0.0.0.0");

        assertThat(serving.token()).hasSize(32);
        assertThat(first).doesNotContain(serving.token());
    }

    @Test
    void whatCannotBeServedGetsOneSentence() throws Exception {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            gogo.run("serve --port " + taken.getLocalPort()).assertFails(2, taken.getLocalPort() + " is in use");
        }
        gogo.run("serve --port 70000").assertFails(2, "from 0 to 65535");
        gogo.run("serve missing.txt --port 0").assertFails(2, "missing.txt");
        gogo.run("serve --port 0 --threshold 9").assertFails(2, "no MAP");
        assertThat(serving).isNull();
    }

    @Test
    void aHostWithoutTheLauncherIsPointedToItsOwnService() throws Exception {
        gogo.set("serve", new ServeCommand(Pathfinder.create(), null));

        gogo.run("serve").assertFails(2, "wayslice-web");
    }
}
