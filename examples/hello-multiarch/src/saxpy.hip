// y = a * x + y, one element per thread.
extern "C" __attribute__((global)) void saxpy(unsigned n, float a, const float *x, float *y) {
  unsigned i = __builtin_amdgcn_workgroup_id_x() * __builtin_amdgcn_workgroup_size_x() +
               __builtin_amdgcn_workitem_id_x();
  if (i < n)
    y[i] = a * x[i] + y[i];
}
