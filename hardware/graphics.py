"""The system's OpenGL, asked without opening a window."""

import ctypes
from collections.abc import Iterable
from ctypes import c_char_p, c_int, c_void_p

_SURFACELESS, _OPENGL_API, _GL_RENDERER = 0x31DD, 0x30A2, 0x1F01


def missing_libraries(names: Iterable[str]) -> list[str]:
    missing = []
    for name in names:
        try:
            ctypes.CDLL(name)
        except OSError:
            missing.append(name)
    return missing


def renderer() -> str | None:
    """What would do the drawing, such as "V3D 7.1" or "llvmpipe", or None if nothing can."""
    try:
        egl, gl = ctypes.CDLL("libEGL.so.1"), ctypes.CDLL("libGL.so.1")
    except OSError:
        return None
    egl.eglGetPlatformDisplay.restype = egl.eglCreateContext.restype = c_void_p
    gl.glGetString.restype = c_char_p
    display = c_void_p(egl.eglGetPlatformDisplay(c_int(_SURFACELESS), None, None))
    if not egl.eglInitialize(display, None, None):
        return None
    egl.eglBindAPI(_OPENGL_API)
    context = c_void_p(egl.eglCreateContext(display, None, None, None))
    name: bytes | None = gl.glGetString(_GL_RENDERER) if egl.eglMakeCurrent(display, None, None, context) else None
    egl.eglMakeCurrent(display, None, None, None)
    egl.eglTerminate(display)
    return name.decode(errors="replace") if name else None
