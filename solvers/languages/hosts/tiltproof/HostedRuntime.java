package tiltproof;

import java.io.IOException;

/** Takes the place of java.lang.Runtime. A solution that needs more of it is not given to the host. */
public final class HostedRuntime {
    private static final Runtime jvm = Runtime.getRuntime();

    public static HostedRuntime getRuntime() { return new HostedRuntime(); }
    public void exit(int code) throws IOException { Host.exit(code); }
    public void halt(int code) throws IOException { Host.exit(code); }
    public void gc() { jvm.gc(); }
    public long totalMemory() { return jvm.totalMemory(); }
    public long freeMemory() { return jvm.freeMemory(); }
    public long maxMemory() { return jvm.maxMemory(); }
    public int availableProcessors() { return jvm.availableProcessors(); }
}
