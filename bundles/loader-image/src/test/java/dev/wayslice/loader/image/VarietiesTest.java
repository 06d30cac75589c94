package dev.wayslice.loader.image;

import static dev.wayslice.loader.image.Pictures.drawn;
import static dev.wayslice.loader.image.Pictures.encoded;
import static dev.wayslice.loader.image.Pictures.load;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayslice.api.LoadOptions;
import dev.wayslice.loader.image.decode.Decoder;
import dev.wayslice.testkit.TextMaps;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VarietiesTest {
    private static final BufferedImage WIDE = drawn("#../...", 16);

    private static byte[] inserted(byte[] file, int at, byte[] extra) {
        return ByteBuffer.allocate(file.length + extra.length)
                .put(file, 0, at)
                .put(extra)
                .put(file, at, file.length - at)
                .array();
    }

    private static String seen(byte[] file) throws IOException {
        return TextMaps.text(load(file, LoadOptions.none().withCell(16)));
    }

    @Test
    void aPngIsTurnedAsItsExifSaysUnlessItIsWantedAsStored() throws IOException {
        byte[] chunk =
                HexFormat.of().parseHex("65584966" + "4d4d002a00000008" + "000101120003000000010006000000000000");
        CRC32 sum = new CRC32();
        sum.update(chunk);
        ByteBuffer whole = ByteBuffer.allocate(chunk.length + 8);
        whole.putInt(chunk.length - 4).put(chunk).putInt((int) sum.getValue());
        byte[] file = inserted(encoded(WIDE, "png"), 33, whole.array());
        assertThat(seen(file)).isEqualTo(".#\n..\n..\n");
        assertThat(new Decoder().decodeAsStored(file).width()).isEqualTo(48);
    }

    @Test
    void aThumbnailsOrientationIsNotThePictures() throws IOException {
        byte[] exif = HexFormat.of()
                .parseHex("ffe10034457869660000" + "4d4d002a00000008" + "00010128000300000001000200000000001a"
                        + "000101120003000000010006000000000000");
        assertThat(seen(inserted(encoded(WIDE, "jpg"), 2, exif))).isEqualTo("#..\n...\n");
    }

    @Test
    void paddingBeforeTheEndOfAJpegIsNoDamage() throws IOException {
        byte[] plain = encoded(WIDE, "jpg");
        assertThat(seen(inserted(plain, plain.length - 2, new byte[16]))).isEqualTo("#..\n...\n");
    }

    /** Each row is a BigTIFF of one pixel whose grey is 64: in a byte, a float, 32 bits, and with premultiplied alpha. */
    @ParameterizedTest
    @CsvSource({"8,1,1,40", "32,3,1,8180803e", "32,1,1,40404040", "8,1,2,40ff"})
    void aGreyTiffOfAnySampleTypeIsNotLightened(int bits, int type, int samples, String pixel) throws IOException {
        Map<Integer, Integer> tags = new TreeMap<>(Map.of(256, 1, 257, 1, 259, 1, 262, 1, 273, 300, 278, 1));
        tags.putAll(Map.of(258, bits, 277, samples, 279, pixel.length() / 2, 339, type));
        if (samples == 2) {
            tags.put(338, 1);
        }
        ByteBuffer file = ByteBuffer.allocate(304).order(ByteOrder.LITTLE_ENDIAN);
        file.put(HexFormat.of().parseHex("49492b0008000000")).putLong(16).putLong(tags.size());
        tags.forEach((tag, value) ->
                file.putShort(tag.shortValue()).putShort((short) 3).putLong(1).putLong(value));
        file.put(300, HexFormat.of().parseHex(pixel));
        int[] row = new int[1];
        new Decoder().decodeAsStored(file.array()).copyRow(0, row);
        assertThat(row).containsExactly(0xFF40_4040);
    }

    @ParameterizedTest
    @ValueSource(ints = {256, 16_383})
    void aWebpWhoseHeaderClaimsMoreThanItHoldsIsRefused(int side) {
        byte[] file = Base64.getDecoder().decode(FormatsTest.LOSSLESS_WEBP);
        ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).putInt(21, (side - 1) | (255 << 14));
        assertThatThrownBy(() -> load(file, LoadOptions.none())).hasMessageContaining("cut off");
    }

    @Test
    void aVarietyThatTheCodecLacksIsRefusedAsSuch() {
        assertThatThrownBy(() -> load("P2 2 1 1\n0 1\n".getBytes(StandardCharsets.US_ASCII), LoadOptions.none()))
                .hasMessageContainingAll("largest value is 1", "save the picture as PNG");

        byte[] lossy = Base64.getMimeDecoder().decode(FormatsTest.LOSSY_WEBP);
        ByteBuffer alpha = ByteBuffer.allocate(18 + 8 + 56 * 40 + 2).order(ByteOrder.LITTLE_ENDIAN);
        alpha.put(HexFormat.of().parseHex("565038580a00000010000000370000270000" + "414c5048"))
                .putInt(56 * 40 + 1);
        byte[] file = inserted(lossy, 12, alpha.array());
        ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).putInt(4, file.length - 8);
        assertThatThrownBy(() -> load(file, LoadOptions.none())).hasMessageContaining("variety of WEBP cannot be read");
    }
}
