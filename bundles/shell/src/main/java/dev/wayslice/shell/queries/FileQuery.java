package dev.wayslice.shell.queries;

/**
 * One query as its file has it, in the file's units.
 *
 * @param fromX the start's X
 * @param fromY the start's Y
 * @param toX the goal's X
 * @param toY the goal's Y
 * @param length the published cost: infinite if there is no path, and NaN if the file has none
 * @param tolerance how far the published cost may have been rounded
 */
public record FileQuery(double fromX, double fromY, double toX, double toY, double length, double tolerance) {}
