# Families are spelt as the folders of ROCm's package indexes.
families:
  gfx900: [gfx900]
  gfx906: [gfx906]
  gfx908: [gfx908]
  gfx90a: [gfx90a]
  gfx90c: [gfx90c]
  gfx90X-dcgpu: [gfx906, gfx908, gfx90a]
  gfx94X-dcgpu: [gfx942]
  gfx950-dcgpu: [gfx950]
  gfx101X-dgpu: [gfx1010, gfx1011, gfx1012]
  gfx103X-dgpu: [gfx1030, gfx1031, gfx1032, gfx1034]
  gfx103X-all: [gfx1030, gfx1031, gfx1032, gfx1033, gfx1034, gfx1035, gfx1036]
  gfx110X-all: [gfx1100, gfx1101, gfx1102, gfx1103]
  gfx1150: [gfx1150]
  gfx1151: [gfx1151]
  gfx1152: [gfx1152]
  gfx1153: [gfx1153]
  gfx120X-all: [gfx1200, gfx1201]
  gfx125X-dcgpu: [gfx1250]

# AMD's node labeller publishes PCI device ids, never a gfx target. Virtual functions are included.
# Nodes of a target that has no ids here are found by the admin's label.
deviceIds:
  gfx908: ["738c", "738e"]
  gfx90a: ["7408", "740c", "740f", "7410"]
  gfx942: ["74a0", "74a1", "74a2", "74a5", "74a8", "74a9", "74b5", "74b6", "74b9", "74bc", "74bd"]
  gfx950: ["75a0", "75a3", "75a8", "75b0", "75b3", "75b8"]
  gfx1030: ["73a1", "73a2", "73a3", "73ab", "73ae", "73af", "73bf"]
  gfx1100: ["7448", "7449", "744a", "744b", "744c", "745e"]
  gfx1101: ["7460", "7461"]
  gfx1200: ["7590"]
  gfx1201: ["7550", "7551"]
