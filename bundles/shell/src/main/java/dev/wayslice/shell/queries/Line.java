package dev.wayslice.shell.queries;

/**
 * A line of text.
 *
 * @param number its place in the file, counted from 1
 * @param text the line without its line end
 */
record Line(int number, String text) {}
