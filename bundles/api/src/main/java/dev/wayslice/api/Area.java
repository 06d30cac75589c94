package dev.wayslice.api;

/**
 * A rectangle of cells, its edges included.
 *
 * @param left the first column
 * @param top the first row
 * @param right the last column
 * @param bottom the last row
 */
public record Area(int left, int top, int right, int bottom) {}
