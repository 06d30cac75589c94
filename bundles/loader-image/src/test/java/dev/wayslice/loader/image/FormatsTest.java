package dev.wayslice.loader.image;

import static dev.wayslice.loader.image.Pictures.converted;
import static dev.wayslice.loader.image.Pictures.drawn;
import static dev.wayslice.loader.image.Pictures.encoded;
import static dev.wayslice.loader.image.Pictures.load;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayslice.api.BadFileException;
import dev.wayslice.api.Grid;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.loader.image.decode.Decoder;
import dev.wayslice.testkit.TextMaps;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatsTest {
    private static final String MAZE = """
            #.#####
            #...#.#
            ###.#.#
            #.....#
            #####.#
            """;
    private static final BufferedImage IMAGE = drawn(MAZE, 8);

    // The same picture in the varieties that the JDK cannot write, encoded by ImageMagick.
    static final String LOSSLESS_WEBP = "UklGRiwAAABXRUJQVlA4TCAAAAAvN8AJAA8w//M///MfeBAIJPlLD7BARP9DYCktXFUPLA==";
    static final String LOSSY_WEBP = """
            UklGRlwAAABXRUJQVlA4IFAAAABwBQCdASo4ACgAPm0mi0WkIYRUIANiWkAFtuA0yj7cehnquiovECO+1Vd1vAUy6OvfODYAAP2z
            //t/66v//7Imn//9QZU///1BiN/858AAAA==
            """;
    private static final String CMYK_JPEG = """
            /9j/7gAOQWRvYmUAZAAAAAAC/9sAQwANCQoLCggNCwoLDg4NDxMgFRMSEhMnHB4XIC4pMTAuKS0sMzpKPjM2RjcsLUBXQUZMTlJT
            UjI+WmFaUGBKUVJP/9sAQwEODg4TERMmFRUmTzUtNU9PT09PT09PT09PT09PT09PT09PT09PT09PT09PT09PT09PT09PT09PT09P
            T09PT09P/8AAFAgAKAA4BAEiAAIRAQMRAQQiAP/EABYAAQEBAAAAAAAAAAAAAAAAAAAIB//EABQQAQAAAAAAAAAAAAAAAAAAAAD/
            xAAUAQEAAAAAAAAAAAAAAAAAAAAA/8QAFBEBAAAAAAAAAAAAAAAAAAAAAP/aAA4EAQACEQMRBAAAPwDMAAZgp1MSnQAExCnQABMQ
            KdAATEAAAAp0ABMSnQAATEp0AAExAAAAAAAAAAKdAABMQD//2Q==
            """;

    static Stream<byte[]> files() throws IOException {
        Base64.Decoder base64 = Base64.getMimeDecoder();
        String bits = MAZE.replace("#", "1 ").replace(".", "0 ");
        return Stream.of(
                encoded(IMAGE, "png"),
                encoded(converted(IMAGE, BufferedImage.TYPE_BYTE_BINARY), "png"),
                encoded(converted(IMAGE, BufferedImage.TYPE_BYTE_INDEXED), "png"),
                encoded(converted(IMAGE, BufferedImage.TYPE_USHORT_GRAY), "png"),
                encoded(converted(IMAGE, BufferedImage.TYPE_INT_ARGB), "png"),
                progressive("png"),
                progressive("jpeg"),
                encoded(IMAGE, "jpg"),
                encoded(IMAGE, "gif"),
                encoded(IMAGE, "bmp"),
                encoded(IMAGE, "tiff"),
                base64.decode(LOSSLESS_WEBP),
                base64.decode(LOSSY_WEBP),
                base64.decode(CMYK_JPEG),
                latin1("P1\n# a maze\n7 5\n" + bits),
                latin1("P2 7 5 15\n" + bits.replace("0", "x").replace("1", "0").replace("x", "15")),
                latin1("P5\n7 5\n255\n"
                        + MAZE.replace("\n", "").replace('#', '\0').replace('.', '\377')));
    }

    private static byte[] latin1(String text) {
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }

    private static byte[] progressive(String format) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        settings.setProgressiveMode(ImageWriteParam.MODE_DEFAULT);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(IMAGE, null, null), settings);
        }
        return bytes.toByteArray();
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("files")
    void everyFormatGivesTheSameMap(byte[] file) throws IOException {
        assertThat(new ImageLoader().recognises(Path.of("maze.txt"), file)).isTrue();
        Grid grid = load(
                file, LoadOptions.none().withCell(new Decoder().decode(file).width() / 7));
        assertThat(TextMaps.text(grid)).isEqualTo(MAZE.replaceFirst("\\.", "S").replace("#####.#", "#####G#"));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("files")
    void aCutOffFileIsRefusedByName(byte[] file) {
        for (int length = 12; length < file.length - 4; length += 1 + file.length / 40) {
            byte[] cut = Arrays.copyOf(file, length);
            assertThatThrownBy(() -> load(cut, LoadOptions.none()), "cut to %d of %d", length, file.length)
                    .isInstanceOf(BadFileException.class)
                    .hasMessageContainingAll("picture", ".any", "cut off");
        }
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("files")
    void anyMutationGivesAMapOrACleanRefusal(byte[] file) throws IOException {
        Random random = new Random(7);
        for (int round = 0; round < 30; round++) {
            byte[] mutant = file.clone();
            mutant[random.nextInt(mutant.length)] ^= (byte) (1 << random.nextInt(8));
            try {
                assertThat(load(mutant, LoadOptions.none()).reading().notes()).hasSize(1);
            } catch (BadFileException refusal) {
                assertThat(refusal.getMessage()).contains(".any: ").doesNotContain("Exception", "null");
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"png,16,100000", "png,16,2000000000", "png,16,30000", "bmp,18,100000", "bmp,18,20000"})
    void aHeaderThatLiesIsRefusedAsOverTheLimit(String format, int offset, int side) {
        byte[] file = encoded(IMAGE, format);
        int written = format.equals("bmp") ? Integer.reverseBytes(side) : side;
        ByteBuffer.wrap(file).putInt(offset, written).putInt(offset + 4, written);
        assertThatThrownBy(() -> load(file, LoadOptions.none()))
                .hasMessageContainingAll("over the limit", side + " x " + side);
    }

    @ParameterizedTest
    @CsvSource({
        "1,#../...",
        "2,..#/...",
        "3,.../..#",
        "4,.../#..",
        "5,#./../..",
        "6,.#/../..",
        "7,../../.#",
        "8,../../#."
    })
    void aJpegIsTurnedAsItsExifSays(int orientation, String seen) throws IOException {
        byte[] plain = encoded(drawn("#../...", 16), "jpg");
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(plain, 0, 2);
        file.writeBytes(HexFormat.of()
                .parseHex("ffe10022457869660000" + "4d4d002a00000008" + "0001011200030000000100"
                        + HexFormat.of().toHexDigits((byte) orientation) + "000000000000"));
        file.write(plain, 2, plain.length - 2);
        assertThat(TextMaps.text(load(file.toByteArray(), LoadOptions.none().withCell(16))))
                .isEqualTo(seen.replace('/', '\n') + "\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "bmp", "tiff", "jpg"})
    void aGreyIsDecodedWithNoGamma(String format) throws IOException {
        BufferedImage grey = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster().setSample(0, 0, 0, 205);
        int[] row = new int[1];
        new Decoder().decode(encoded(grey, format)).copyRow(0, row);
        assertThat(row).containsExactly(0xFFCD_CDCD);
    }

    @ParameterizedTest
    @ValueSource(strings = {"BM maze\n#.#\n", "P1 is my maze\n#.#\n", "type octile\n", "1,0\n0,1\n"})
    void textIsNoPicture(String text) {
        assertThat(new ImageLoader().recognises(Path.of("maze.png"), latin1(text)))
                .isFalse();
    }

    @Test
    void anInterruptCancelsDecoding() {
        byte[] file = encoded(IMAGE, "png");
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> new Decoder().decode(file)).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }
}
