/* A backlight that lights nothing, so that the udev rule and the dimming have a real file to act on. */
#include <linux/backlight.h>
#include <linux/module.h>

static const struct backlight_ops nothing;
static const struct backlight_properties full = {.type = BACKLIGHT_RAW, .brightness = 255, .max_brightness = 255};

static int __init add_panel(void)
{
	return PTR_ERR_OR_ZERO(backlight_device_register("panel", NULL, NULL, &nothing, &full));
}

module_init(add_panel);
MODULE_LICENSE("Dual MIT/GPL");
