#define Py_LIMITED_API 0x030B0000
#include <Python.h>

/* The compiled kernel, in the section where HIP programs keep their device code. */
__asm__(".pushsection .hip_fatbin, \"a\"\n"
        ".balign 4096\n"
        "bundle_start: .incbin \"" KERNEL_BUNDLE "\"\n"
        "bundle_end:\n"
        ".popsection\n");
__attribute__((visibility("hidden"))) extern const char bundle_start[], bundle_end[];

static PyObject *kernel_bundle(PyObject *module, PyObject *unused) {
  return PyBytes_FromStringAndSize(bundle_start, bundle_end - bundle_start);
}

static PyMethodDef methods[] = {
    {"kernel_bundle", kernel_bundle, METH_NOARGS, "Return the device code, as hipModuleLoadData takes it."},
    {NULL},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "hello_hip._native", .m_methods = methods};

PyMODINIT_FUNC PyInit__native(void) { return PyModuleDef_Init(&definition); }
