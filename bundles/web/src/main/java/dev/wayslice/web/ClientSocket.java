package dev.wayslice.web;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.List;
import javax.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;

/**
 * Finds out whether a client has hung up. A servlet learns that only when it writes, which during a search is too late,
 * so this looks at Jetty's socket. In another container, or over TLS or HTTP/2, work runs on until its time limit.
 */
final class ClientSocket {
    /** What leads from a request, through its wrappers, to the socket in Jetty 9 to 12; the later steps first. */
    private static final List<String> STEPS = List.of(
            "getTransport", "getEndPoint", "getConnection", "getConnectionMetaData", "getHttpChannel", "getRequest");

    private static final int MOST_STEPS = 24;

    private final @Nullable SocketChannel channel;

    /** Takes a request whose body has been read, so that nothing else reads from its socket. */
    ClientSocket(HttpServletRequest request) {
        Object link = request.getProtocol().startsWith("HTTP/1") ? request : null;
        for (int i = 0; i < MOST_STEPS && link != null && !(link instanceof SocketChannel); i++) {
            link = step(link);
        }
        channel = link instanceof SocketChannel socket ? socket : null;
    }

    private static @Nullable Object step(Object from) {
        try {
            Method[] methods = from.getClass().getMethods();
            for (String name : STEPS) {
                for (Method method : methods) {
                    if (method.getName().equals(name) && method.getParameterCount() == 0 && method.trySetAccessible()) {
                        return method.invoke(from);
                    }
                }
            }
        } catch (ReflectiveOperationException | LinkageError otherContainer) {
            // A container's methods may name classes that are not installed. To throw would end every time limit.
        }
        return null;
    }

    /** A socket that is ready to be read and has no bytes is at its end. Nothing is consumed. */
    boolean hasLeft() {
        if (channel == null) {
            return false;
        }
        try (Selector selector = Selector.open()) {
            channel.register(selector, SelectionKey.OP_READ);
            return selector.selectNow() > 0 && channel.socket().getInputStream().available() == 0;
        } catch (IOException | IllegalStateException unusable) {
            return !channel.isOpen();
        }
    }
}
