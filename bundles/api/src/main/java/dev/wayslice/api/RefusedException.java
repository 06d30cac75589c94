package dev.wayslice.api;

/**
 * A request that cannot be answered as it was put: a value out of range, an end in a wall, or a plug-in that is missing
 * or declines. The message is a sentence for the user that gives the reason and the remedy.
 */
public final class RefusedException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** The reason and the remedy. */
    private final Message explanation;

    /** Creates a refusal from a sentence that gives the reason and the remedy. */
    public RefusedException(String message) {
        this(Message.of(message));
    }

    /** Creates a refusal from a sentence that gives the reason and names the options that would mend it. */
    public RefusedException(Message explanation) {
        super(explanation.toString());
        this.explanation = explanation;
    }

    /** Returns the message with the options that it names, for a front end to put in its own words. */
    public Message explanation() {
        return explanation;
    }
}
