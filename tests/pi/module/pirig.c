// SPDX-License-Identifier: MIT OR GPL-2.0
/* Guest-only stand-in for the Pi 4 parts that rppal, i2cdev and spidev touch.
 * gpiolib (uAPI v2, debounce), pinctrl, i2c-dev and spidev above it are the stock kernel's.
 *   /dev/gpiochipN  label pinctrl-bcm2711; every pin has a button to ground; bias is obeyed
 *   /dev/gpiomem    one page of registers: GPLEV is kept up to date, the pull bits are obeyed
 *   /dev/i2c-1      ACKs one address; ACKed writes come out of /dev/pirig-i2c as hex lines
 *   /dev/spidev0.1  its writes come out there too, after a C or a D for the level of GPIO 9,
 *                   provided that this pin is an output
 * Controls in /sys/module/pirig/parameters:
 *   button     "PIN 1|0" presses or releases
 *   bounces    how often each press and release bounces first
 *   chip       gives the GPIO chip this number, or with -1 takes it away
 *   gpiomem    0 takes that driver away, and 1 brings it back, as if its module had just loaded
 *   held       another driver holds this pin; -1 for none
 *   claimed    "PIN,PIN" gives these pins to a peripheral, under strict pinmux; -1 for none
 *   strict     0 lets programs share a peripheral's pins, as older kernels do
 *   functions  read only: a digit for each pin, 0 for an input, 1 for an output, 4 for a peripheral
 *   touch      1 puts a device with a kernel driver on SPI's other chip select
 *   plugged    whether the panel is there
 *   address    the panel's
 *   reset_pin  the panel is silent until this pin has been driven low and high; -1 for none
 *   fail_at    counts writes down, and breaks off the one that takes it to 0
 *   hung       while set, a write does not return
 */
#include <linux/delay.h>
#include <linux/gpio/consumer.h>
#include <linux/gpio/driver.h>
#include <linux/gpio/machine.h>
#include <linux/i2c.h>
#include <linux/irq.h>
#include <linux/kfifo.h>
#include <linux/miscdevice.h>
#include <linux/mm.h>
#include <linux/module.h>
#include <linux/of.h>
#include <linux/pinctrl/consumer.h>
#include <linux/pinctrl/machine.h>
#include <linux/pinctrl/pinconf-generic.h>
#include <linux/pinctrl/pinctrl.h>
#include <linux/pinctrl/pinmux.h>
#include <linux/platform_device.h>
#include <linux/spi/spi.h>

#define NPINS 58
#define DC_PIN 9
#define HEADER_PINS 28
#define GPSET (0x1c / 4)
#define GPCLR (0x28 / 4)
#define GPLEV (0x34 / 4)
#define GPPULL (0xe4 / 4)

enum { INPUT = 0, OUTPUT = 1, ALT0 = 4 };

static u32 *regs;
static bool pressed[NPINS], unmasked[NPINS];
static unsigned int edges[NPINS];
static DEFINE_SPINLOCK(lock);
static struct platform_device *pdev;
static struct gpio_chip *chip;

static u32 function(unsigned int pin) { return READ_ONCE(regs[pin / 10]) >> (pin % 10 * 3) & 7; }

static void set_function(unsigned int pin, u32 to)
{
	regs[pin / 10] = (regs[pin / 10] & ~(7u << pin % 10 * 3)) | to << pin % 10 * 3;
}

/* Without a pull-up the line rests low, so a press makes no edge. */
static int settle(unsigned int pin)
{
	u32 pull = (READ_ONCE(regs[GPPULL + pin / 16]) >> (pin % 16 * 2)) & 3;
	int level = !pressed[pin] && pull == 1;

	guard(spinlock_irqsave)(&lock);
	if (level)
		regs[GPLEV + pin / 32] |= BIT(pin % 32);
	else
		regs[GPLEV + pin / 32] &= ~BIT(pin % 32);
	return level;
}

static unsigned int bounces;
module_param(bounces, uint, 0644);

static void contact(unsigned int pin, bool down)
{
	int was = settle(pin), now;

	pressed[pin] = down;
	now = settle(pin);
	if (chip && was != now && unmasked[pin] &&
	    (edges[pin] & (now ? IRQ_TYPE_EDGE_RISING : IRQ_TYPE_EDGE_FALLING)))
		generic_handle_domain_irq_safe(chip->irq.domain, pin);
}

static int set_button(const char *s, const struct kernel_param *kp)
{
	unsigned int pin, down;

	if (!regs || sscanf(s, "%u %u", &pin, &down) != 2 || pin >= NPINS)
		return -EINVAL;
	for (int i = 2 * bounces; i > 0; i--) {
		contact(pin, i % 2 != down);
		fsleep(300);
	}
	contact(pin, down);
	return 0;
}
static const struct kernel_param_ops button_ops = { .set = set_button };
module_param_cb(button, &button_ops, NULL, 0200);

static int pin_get(struct gpio_chip *gc, unsigned int pin) { return settle(pin); }
static int pin_input(struct gpio_chip *gc, unsigned int pin) { set_function(pin, INPUT); settle(pin); return 0; }
static void pin_mask(struct irq_data *d) { unmasked[d->hwirq] = false; gpiochip_disable_irq(irq_data_get_irq_chip_data(d), d->hwirq); }
static void pin_unmask(struct irq_data *d) { gpiochip_enable_irq(irq_data_get_irq_chip_data(d), d->hwirq); unmasked[d->hwirq] = true; }
static int pin_type(struct irq_data *d, unsigned int type) { edges[d->hwirq] = type; return 0; }

static const struct irq_chip irqs = {
	.name = "pirig", .irq_mask = pin_mask, .irq_unmask = pin_unmask, .irq_set_type = pin_type,
	.flags = IRQCHIP_IMMUTABLE, GPIOCHIP_IRQ_RESOURCE_HELPERS,
};

/* The character device writes the registers that rppal would. */
static void pin_set(struct gpio_chip *gc, unsigned int pin, int high) { regs[high ? GPSET : GPCLR] |= BIT(pin); }
static int pin_output(struct gpio_chip *gc, unsigned int pin, int high) { set_function(pin, OUTPUT); pin_set(gc, pin, high); return 0; }

static int pin_config(struct gpio_chip *gc, unsigned int pin, unsigned long config)
{
	u32 *pulls = &regs[GPPULL + pin / 16], shift = pin % 16 * 2, pull;

	switch (pinconf_to_config_param(config)) {
	case PIN_CONFIG_BIAS_DISABLE: pull = 0; break;
	case PIN_CONFIG_BIAS_PULL_UP: pull = 1; break;
	case PIN_CONFIG_BIAS_PULL_DOWN: pull = 2; break;
	default: return -ENOTSUPP;
	}
	*pulls = (*pulls & ~(3u << shift)) | pull << shift;
	return 0;
}

/* A strict pin controller with two groups: the claimed pins, and those of I2S. The kernel's own code
 * shows a group's lines as used with no consumer, and refuses them to every request. It also refuses
 * the group to its driver if a program holds one of them.
 */
static unsigned int claimed[HEADER_PINS], claimed_count;
static const unsigned int i2s_pins[] = { 18, 19, 20, 21 };
static struct pinctrl_pin_desc pin_descs[NPINS];
static struct platform_device *peripheral;
static const char *const group_names[] = { "claimed", "i2s" };

static int count_groups(struct pinctrl_dev *pc) { return ARRAY_SIZE(group_names); }
static const char *group_name(struct pinctrl_dev *pc, unsigned int n) { return group_names[n]; }

static int group_pins(struct pinctrl_dev *pc, unsigned int n, const unsigned int **pins, unsigned int *count)
{
	*pins = n ? i2s_pins : claimed;
	*count = n ? ARRAY_SIZE(i2s_pins) : claimed_count;
	return 0;
}

static int function_groups(struct pinctrl_dev *pc, unsigned int n, const char *const **groups, unsigned int *count)
{
	*groups = &group_names[n];
	*count = 1;
	return 0;
}

static int mux_set(struct pinctrl_dev *pc, unsigned int n, unsigned int group)
{
	const unsigned int *pins;
	unsigned int count;

	group_pins(pc, group, &pins, &count);
	for (int i = 0; i < count; i++)
		set_function(pins[i], ALT0);
	return 0;
}

static int mux_free(struct pinctrl_dev *pc, unsigned int pin) { set_function(pin, INPUT); return 0; }

static const struct pinctrl_ops group_ops = {
	.get_groups_count = count_groups, .get_group_name = group_name, .get_group_pins = group_pins,
};
static struct pinmux_ops mux_ops = {
	.get_functions_count = count_groups, .get_function_name = group_name,
	.get_function_groups = function_groups, .set_mux = mux_set, .free = mux_free, .strict = true,
};
module_param_named(strict, mux_ops.strict, bool, 0644);
static struct pinctrl_desc controller = {
	.name = "pirig", .owner = THIS_MODULE, .pins = pin_descs, .npins = NPINS,
	.pctlops = &group_ops, .pmxops = &mux_ops,
};
static const struct pinctrl_map maps[] = {
	PIN_MAP_MUX_GROUP("pirig-peripheral", "claimed", "pirig", "claimed", "claimed"),
	PIN_MAP_MUX_GROUP_DEFAULT("fe203000.i2s", "pirig", "i2s", "i2s"),
};

static int add_pin_controller(void)
{
	for (int i = 0; i < NPINS; i++)
		pin_descs[i].number = i;
	peripheral = platform_device_register_simple("pirig-peripheral", -1, NULL, 0);
	return PTR_ERR_OR_ZERO(peripheral) ?: PTR_ERR_OR_ZERO(pinctrl_register(&controller, &pdev->dev, NULL)) ?:
	       pinctrl_register_mappings(maps, ARRAY_SIZE(maps));
}

static int set_claimed(const char *s, const struct kernel_param *kp)
{
	static struct pinctrl *claim;
	int numbers[HEADER_PINS + 1]; /* The first is how many follow. */

	if (!IS_ERR_OR_NULL(claim))
		pinctrl_put(claim);
	get_options(s, ARRAY_SIZE(numbers), numbers);
	claimed_count = 0;
	for (int i = 1; i <= numbers[0]; i++)
		if (numbers[i] >= 0 && numbers[i] < HEADER_PINS)
			claimed[claimed_count++] = numbers[i];
	claim = claimed_count ? pinctrl_get_select(&peripheral->dev, "claimed") : NULL;
	return PTR_ERR_OR_ZERO(claim);
}
static const struct kernel_param_ops claimed_ops = { .set = set_claimed };
module_param_cb(claimed, &claimed_ops, NULL, 0200);

static int get_functions(char *s, const struct kernel_param *kp)
{
	for (int i = 0; i < HEADER_PINS; i++)
		s[i] = '0' + function(i);
	return HEADER_PINS;
}
static const struct kernel_param_ops functions_ops = { .get = get_functions };
module_param_cb(functions, &functions_ops, NULL, 0400);

/* The kernel gives out the lowest free number, so the lower ones are taken for a moment. */
static int number_chip(int number)
{
	struct gpio_chip *chips = kcalloc(number + 2, sizeof(*chips), GFP_KERNEL);
	int err = 0;

	if (chip)
		gpiochip_remove(chip);
	memset(&regs[GPPULL], 0, 4 * sizeof(u32));
	for (int i = 0; i <= number; i++) {
		chips[i] = (struct gpio_chip){
			.label = "pinctrl-bcm2711", .owner = THIS_MODULE, .parent = &pdev->dev,
			.base = -1, .ngpio = NPINS, .get = pin_get, .direction_input = pin_input,
			.set = pin_set, .direction_output = pin_output, .set_config = pin_config,
			.request = gpiochip_generic_request, .free = gpiochip_generic_free,
		};
		if (i == number) {
			gpio_irq_chip_set_chip(&chips[i].irq, &irqs);
			chips[i].irq.handler = handle_simple_irq;
		}
		err = err ?: gpiochip_add_data(&chips[i], NULL);
	}
	for (int i = 0; i < number; i++)
		gpiochip_remove(&chips[i]);
	chip = number < 0 ? NULL : &chips[number];
	return err ?: chip ? gpiochip_add_pin_range(chip, "pirig", 0, 0, NPINS) : 0;
}

static int set_chip(const char *s, const struct kernel_param *kp)
{
	int number;

	return kstrtoint(s, 10, &number) ?: number_chip(number);
}
static const struct kernel_param_ops chip_ops = { .set = set_chip };
module_param_cb(chip, &chip_ops, NULL, 0200);

static int set_held(const char *s, const struct kernel_param *kp)
{
	static struct gpio_desc *held;
	int pin, err = kstrtoint(s, 10, &pin);

	if (!IS_ERR_OR_NULL(held))
		gpiochip_free_own_desc(held);
	held = err || pin < 0 ? NULL :
		gpiochip_request_own_desc(chip, pin, "other-program", GPIO_LOOKUP_FLAGS_DEFAULT, GPIOD_IN);
	return err ?: PTR_ERR_OR_ZERO(held);
}
static const struct kernel_param_ops held_ops = { .set = set_held };
module_param_cb(held, &held_ops, NULL, 0200);

static int mem_mmap(struct file *f, struct vm_area_struct *vma)
{
	return vm_insert_page(vma, vma->vm_start, virt_to_page(regs));
}
static const struct file_operations mem_fops = { .owner = THIS_MODULE, .mmap = mem_mmap };

static bool plugged = true, hung;
static unsigned int address = 0x3c, fail_at;
static int reset_pin = -1;
module_param(plugged, bool, 0644);
/* When an OLED was first switched on, in milliseconds from the kernel's start. Write 0 to forget it. */
static unsigned int lit_at;
module_param(lit_at, uint, 0644);
module_param(hung, bool, 0644);
module_param(address, uint, 0644);
module_param(fail_at, uint, 0644);

static int set_reset_pin(const char *s, const struct kernel_param *kp)
{
	regs[GPSET] = regs[GPCLR] = 0;
	return kstrtoint(s, 10, &reset_pin);
}
static const struct kernel_param_ops reset_ops = { .set = set_reset_pin };
module_param_cb(reset_pin, &reset_ops, NULL, 0200);

static DEFINE_KFIFO(wire, char, 262144);
static DECLARE_WAIT_QUEUE_HEAD(wire_wait);

static void log_write(char kind, const u8 *bytes, unsigned int length)
{
	wait_event(wire_wait, kfifo_avail(&wire) > 2 * length + 1); /* never drop bytes */
	kfifo_put(&wire, kind);
	for (int i = 0; i < length; i++) {
		kfifo_put(&wire, hex_asc_hi(bytes[i]));
		kfifo_put(&wire, hex_asc_lo(bytes[i]));
	}
	kfifo_put(&wire, '\n');
	wake_up(&wire_wait);
}

/* Register writes cannot be trapped, so the last one to DC is looked for and then wiped. */
static int spi_xfer(struct spi_controller *host, struct spi_device *spi, struct spi_transfer *t)
{
	static bool is_data;
	bool broken = fail_at && !--fail_at;

	if ((regs[GPSET] | regs[GPCLR]) & BIT(DC_PIN))
		is_data = regs[GPSET] & BIT(DC_PIN);
	regs[GPSET] &= ~BIT(DC_PIN);
	regs[GPCLR] &= ~BIT(DC_PIN);
	if (plugged && t->tx_buf && function(DC_PIN) == OUTPUT)
		log_write(is_data ? 'D' : 'C', t->tx_buf, broken ? t->len / 2 : t->len);
	return broken ? -EIO : 0;
}

static struct spi_controller *host;
static struct spi_driver touch_driver = { .driver.name = "touch-screen" };

static int set_touch(const char *s, const struct kernel_param *kp)
{
	static struct spi_device *touch;
	struct spi_board_info info = { .modalias = "touch-screen", .chip_select = 0, .max_speed_hz = 1000000 };

	spi_unregister_device(touch);
	touch = s[0] == '1' ? spi_new_device(host, &info) : NULL;
	return 0;
}
static const struct kernel_param_ops touch_ops = { .set = set_touch };
module_param_cb(touch, &touch_ops, NULL, 0200);

static int add_spi_bus(void)
{
	/* spidev binds only to the parts that it lists, of which this is one. */
	struct spi_board_info display = { .modalias = "dh2228fv", .chip_select = 1, .max_speed_hz = 125000000 };

	host = spi_alloc_host(&pdev->dev, 0);
	if (!host)
		return -ENOMEM;
	host->bus_num = 0;
	host->num_chipselect = 2;
	host->mode_bits = SPI_CPOL | SPI_CPHA;
	host->transfer_one = spi_xfer;
	return spi_register_controller(host) ?: spi_new_device(host, &display) ? 0 : -ENODEV;
}

static int xfer(struct i2c_adapter *a, struct i2c_msg *m, int n)
{
	for (int i = 0; i < n; i++, m++) {
		bool in_reset = reset_pin >= 0 && !(regs[GPSET] & regs[GPCLR] & BIT(reset_pin));
		bool broken;

		while (READ_ONCE(hung))
			if (msleep_interruptible(100))
				return -EINTR;
		if (!plugged || in_reset || m->addr != address)
			return -EREMOTEIO; /* what i2c-bcm2835 returns for a NACK */
		broken = fail_at && !--fail_at;
		fsleep((m->len + 1) * 90); /* nine clocks a byte at 100 kHz */
		if (m->flags & I2C_M_RD) {
			memset(m->buf, 0, m->len);
			continue;
		}
		if (!lit_at && m->len > 1 && m->buf[0] == 0 && m->buf[m->len - 1] == 0xAF)
			lit_at = ktime_to_ms(ktime_get());
		log_write('I', m->buf, broken ? m->len / 2 : m->len);
		if (broken)
			return -EIO;
	}
	return n;
}
static u32 funcs(struct i2c_adapter *a) { return I2C_FUNC_I2C | I2C_FUNC_SMBUS_EMUL; }
static const struct i2c_algorithm algo = { .master_xfer = xfer, .functionality = funcs };
static struct i2c_adapter bus = { .owner = THIS_MODULE, .algo = &algo, .nr = 1, .name = "pirig" };

static ssize_t wire_read(struct file *f, char __user *buf, size_t len, loff_t *pos)
{
	unsigned int got;
	int err = wait_event_interruptible(wire_wait, !kfifo_is_empty(&wire)) ?:
		  kfifo_to_user(&wire, buf, len, &got);

	wake_up(&wire_wait);
	return err ?: (ssize_t)got;
}
static const struct file_operations wire_fops = { .owner = THIS_MODULE, .read = wire_read };
static struct miscdevice wire_dev = { .minor = MISC_DYNAMIC_MINOR, .name = "pirig-i2c", .fops = &wire_fops };

static const struct class mem_class = { .name = "gpiomem" };

static int load_gpiomem(bool is_wanted)
{
	static int major;

	if (major > 0) {
		device_destroy(&mem_class, MKDEV(major, 0));
		unregister_chrdev(major, "gpiomem");
	}
	major = is_wanted ? register_chrdev(0, "gpiomem", &mem_fops) : 0;
	if (major > 0)
		device_create(&mem_class, &pdev->dev, MKDEV(major, 0), NULL, "gpiomem");
	return min(major, 0);
}

static int set_gpiomem(const char *s, const struct kernel_param *kp)
{
	return load_gpiomem(s[0] == '1');
}
static const struct kernel_param_ops gpiomem_ops = { .set = set_gpiomem };
module_param_cb(gpiomem, &gpiomem_ops, NULL, 0200);

/* No exit function and no unwinding: it lives as long as the throw-away guest. */
static int __init pirig_init(void)
{
	pdev = platform_device_register_simple("pirig", -1, NULL, 0);
	regs = (u32 *)get_zeroed_page(GFP_KERNEL);
	if (IS_ERR(pdev) || !regs || class_register(&mem_class))
		return -ENODEV;
	/* Register writes cannot be trapped: start high, so a read straight after pull-up is right. */
	regs[GPLEV] = regs[GPLEV + 1] = ~0;
	bus.dev.parent = &pdev->dev;
	bus.dev.of_node = of_find_node_by_path("/pirig-i2c");
	return load_gpiomem(true) ?: add_pin_controller() ?: number_chip(0) ?:
	       i2c_add_numbered_adapter(&bus) ?: add_spi_bus() ?: spi_register_driver(&touch_driver) ?:
	       misc_register(&wire_dev);
}
module_init(pirig_init);
MODULE_DESCRIPTION("Raspberry Pi GPIO, I2C and SPI stand-in for tests");
MODULE_LICENSE("Dual MIT/GPL");
