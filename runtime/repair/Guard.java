package carom;

/** What a changed copy calls, so that it can neither run for ever nor end the search. */
public final class Guard {
    static long steps;
    static long allowed;

    private Guard() { }

    static final class Ended extends Error {
        private static final long serialVersionUID = 1;

        final int status;

        Ended(int status) {
            super(null, null, false, false);
            this.status = status;
        }
    }

    public static void step() {
        if (++steps > allowed) {
            throw new Ended(1);
        }
    }

    public static void exit(int status) {
        throw new Ended(status);
    }
}
