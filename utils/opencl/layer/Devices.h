//===- Devices.h - The devices that the layer adds half to ----------------===//

#ifndef HB_OPENCL_LAYER_DEVICES_H
#define HB_OPENCL_LAYER_DEVICES_H

#include "opencl/adapters/Adapter.h"
#include "opencl/layer/Driver.h"
#include "support/SPIRVModule.h"

namespace hb::layer {

struct Device {
  DeviceDescription Description;
  DriverTraits Traits;
  /// Set if the layer serves this device.
  std::shared_ptr<Adapter> Way;
  /// If the device lacks half and the layer cannot add it, the reason.
  std::string Obstacle;

  /// Whether the driver takes no SPIR-V, and the layer does in its place.
  bool AddsIL = false;

  bool addsHalf() const;
  /// Whether \p Module is the layer's to build.
  bool takes(const SPIRVModule &Module) const {
    return AddsIL || (takesSomeIL() && Module.usesHalf());
  }
  bool takesSomeIL() const {
    return AddsIL || (Way && Traits.SPIRVVersion >= 0);
  }

  /// Tells apart the devices that cannot share a program binary.
  std::string identity() const;
};

/// The layer's view of \p Handle, or of the device that it is a part of.
const Device &deviceFor(cl_device_id Handle);

void forgetDevices();

/// The device that \p Handle was partitioned from, or null.
cl_device_id parentOf(cl_device_id Handle);

std::vector<cl_device_id> devicesOf(cl_context Context);

/// Whether \p Handle, or a device that it is a part of, is in \p Context.
bool hasDevice(cl_context Context, cl_device_id Handle);

} // namespace hb::layer

#endif // HB_OPENCL_LAYER_DEVICES_H
