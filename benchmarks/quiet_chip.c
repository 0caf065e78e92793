/* A GPIO chip on which no button is ever pressed. Preloaded, it lets the real lgpio idle on a PC, which has none. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <linux/gpio.h>
#include <stdarg.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/syscall.h>
#include <unistd.h>

static __u64 flags_of[54];

int open64(const char *path, int flags, ...)
{
	va_list rest;
	va_start(rest, flags);
	int mode = va_arg(rest, int);
	va_end(rest);
	return syscall(SYS_openat, AT_FDCWD, strcmp(path, "/dev/gpiochip0") ? path : "/dev/null", flags, mode);
}

int open(const char *path, int flags, ...) __attribute__((alias("open64")));

int ioctl(int file, unsigned long request, void *data)
{
	struct gpio_v2_line_request *claim = data;
	struct gpio_v2_line_info *line = data;

	switch ((unsigned)request) {
	case GPIO_GET_CHIPINFO_IOCTL:
		*(struct gpiochip_info *)data = (struct gpiochip_info){"gpiochip0", "pinctrl-rp1", 54};
		return 0;
	case GPIO_V2_GET_LINE_IOCTL:
		flags_of[claim->offsets[0]] = claim->config.flags;
		claim->fd = eventfd(0, 0);
		return 0;
	case GPIO_V2_GET_LINEINFO_IOCTL:
		line->flags = flags_of[line->offset];
		return 0;
	case GPIO_V2_LINE_GET_VALUES_IOCTL:
		((struct gpio_v2_line_values *)data)->bits = 1;
		return 0;
	case GPIO_V2_LINE_SET_VALUES_IOCTL:
		return 0;
	}
	return syscall(SYS_ioctl, file, request, data);
}
