"""Some of OpenCV's kernels, against its code for the processor."""

import cv2
import numpy as np

assert cv2.ocl.useOpenCL()
image = np.random.default_rng(1).uniform(0, 1, (128, 128, 3)).astype(np.float32)

for name, apply in {
    "half": lambda m: cv2.convertFp16(cv2.convertFp16(m)),
    "blur": lambda m: cv2.GaussianBlur(m, (5, 5), 1),
    "box": lambda m: cv2.boxFilter(m, -1, (3, 3)),
    "dilate": lambda m: cv2.dilate(m, np.ones((3, 3), np.uint8)),
    "edges": lambda m: cv2.Sobel(m, -1, 1, 0),
    "exp": cv2.exp,
    "grey": lambda m: cv2.cvtColor(m, cv2.COLOR_BGR2GRAY),
    "median": lambda m: cv2.medianBlur(m, 3),
    "pyramid": cv2.pyrDown,
    "resize": lambda m: cv2.resize(m, (200, 90)),
    "transpose": cv2.transpose,
}.items():
    got = apply(cv2.UMat(image)).get()
    np.testing.assert_allclose(got, apply(image), atol=1e-3, err_msg=name)
    print(f"{name} agrees")
