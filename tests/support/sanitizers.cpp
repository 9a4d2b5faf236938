// Linked into the editor and the tests in a sanitizer build, so that only our own leaks are reported.

extern "C" {

const char* __lsan_default_suppressions() { // NOLINT(bugprone-reserved-identifier)
    return "leak:libdbus-1.so\nleak:libfontconfig.so\n";
}

/// Once the OpenGL driver is unloaded, all that its globals hold looks leaked.
int dlclose(void* /*library*/) {
    return 0;
}
}
