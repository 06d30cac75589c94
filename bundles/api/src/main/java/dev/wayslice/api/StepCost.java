package dev.wayslice.api;

/** Which cells a step pays for, before the diagonal factor. */
public enum StepCost {
    /** The cell that it enters. */
    ENTERED,
    /** The mean of the cell that it leaves and the one that it enters, as in scikit-image and GRASS. */
    MEAN
}
