// SPDX-License-Identifier: MIT OR GPL-2.0
/* Guest-only stand-ins for a Pi's own sound cards. ALSA above them is the stock kernel's.
 *   sndrpihifiberry  a DAC on I2S. Its driver takes any rate, and its amplifier, a MAX98357A, is
 *                    mute at every rate that the datasheet does not list
 *   vc4hdmi0         takes only IEC958 frames
 * Controls in /sys/module/pirig_sound/parameters:
 *   i2s         1 adds the I2S controller with no driver, as a sound card's overlay does
 *   i2s_driver  1 loads its driver, which claims GPIO 18 to 21. A probe that fails is not tried again
 *   hdmi        1 adds that card
 *   heard       the milliseconds of sound that a listener has heard. Write 0 to forget them
 */
#include <linux/hrtimer.h>
#include <linux/module.h>
#include <linux/platform_device.h>
#include <sound/core.h>
#include <sound/initval.h>
#include <sound/pcm.h>

#define I2S_DEVICE "fe203000.i2s"
#define AUDIBLE 300

static unsigned int heard;
module_param(heard, uint, 0644);

struct player {
	const struct snd_pcm_hardware *hardware;
	struct snd_pcm_substream *stream;
	struct hrtimer clock;
	snd_pcm_uframes_t position;
	bool is_playing;
};

#define HARDWARE(format, lowest_rate) {                                                              \
	.info = SNDRV_PCM_INFO_INTERLEAVED | SNDRV_PCM_INFO_MMAP | SNDRV_PCM_INFO_MMAP_VALID,        \
	.formats = format, .rates = SNDRV_PCM_RATE_CONTINUOUS, .rate_min = lowest_rate,              \
	.rate_max = 192000, .channels_min = 2, .channels_max = 2, .buffer_bytes_max = 1 << 18,       \
	.period_bytes_min = 256, .period_bytes_max = 1 << 16, .periods_min = 2, .periods_max = 255,  \
}
static const struct snd_pcm_hardware dac_hardware = HARDWARE(SNDRV_PCM_FMTBIT_S16_LE, 8000);
static const struct snd_pcm_hardware hdmi_hardware = HARDWARE(SNDRV_PCM_FMTBIT_IEC958_SUBFRAME_LE, 32000);

static bool is_audible(struct snd_pcm_runtime *rt, snd_pcm_uframes_t first)
{
	static const unsigned int rates[] = { 8000, 16000, 32000, 44100, 48000, 88200, 96000 };
	bool is_listed = false;

	for (int i = 0; i < ARRAY_SIZE(rates); i++)
		is_listed |= rt->rate == rates[i];
	for (int i = 0; is_listed && i < rt->period_size; i++) {
		void *frame = rt->dma_area + frames_to_bytes(rt, first + i);
		/* An IEC958 subframe has the top 16 bits of its sample in bits 12 to 27. */
		s16 sample = rt->format == SNDRV_PCM_FORMAT_S16_LE ? *(s16 *)frame : *(u32 *)frame >> 12;

		if (sample > AUDIBLE)
			return true;
	}
	return false;
}

static ktime_t period(struct snd_pcm_runtime *rt) { return NSEC_PER_SEC * rt->period_size / rt->rate; }

static enum hrtimer_restart play_a_period(struct hrtimer *clock)
{
	struct player *player = container_of(clock, struct player, clock);
	struct snd_pcm_runtime *rt = player->stream->runtime;

	if (!player->is_playing)
		return HRTIMER_NORESTART;
	if (is_audible(rt, player->position))
		heard += ktime_to_ms(period(rt));
	player->position = (player->position + rt->period_size) % rt->buffer_size;
	snd_pcm_period_elapsed(player->stream);
	hrtimer_forward_now(clock, period(rt));
	return HRTIMER_RESTART;
}

static int pcm_open(struct snd_pcm_substream *stream)
{
	struct player *player = stream->private_data;

	player->stream = stream;
	stream->runtime->hw = *player->hardware;
	return min(0, snd_pcm_hw_constraint_integer(stream->runtime, SNDRV_PCM_HW_PARAM_PERIODS));
}

static int pcm_stop(struct snd_pcm_substream *stream)
{
	struct player *player = stream->private_data;

	hrtimer_cancel(&player->clock);
	player->position = 0;
	return 0;
}

static int pcm_trigger(struct snd_pcm_substream *stream, int command)
{
	struct player *player = stream->private_data;

	player->is_playing = command == SNDRV_PCM_TRIGGER_START;
	if (player->is_playing)
		hrtimer_start(&player->clock, period(stream->runtime), HRTIMER_MODE_REL_SOFT);
	return 0;
}

static snd_pcm_uframes_t pcm_pointer(struct snd_pcm_substream *stream)
{
	return ((struct player *)stream->private_data)->position;
}

static const struct snd_pcm_ops pcm_ops = {
	.open = pcm_open, .close = pcm_stop, .sync_stop = pcm_stop, .trigger = pcm_trigger,
	.prepare = pcm_stop, .pointer = pcm_pointer,
};

/* ALSA's library picks a card's configuration by the name of its driver. */
static int add_card(struct device *dev, const char *id, const char *driver, const struct snd_pcm_hardware *hardware)
{
	struct snd_card *card;
	struct snd_pcm *pcm;
	struct player *player;
	int err = snd_devm_card_new(dev, SNDRV_DEFAULT_IDX1, id, THIS_MODULE, sizeof(*player), &card) ?:
		  snd_pcm_new(card, id, 0, 1, 0, &pcm);

	if (err)
		return err;
	pcm->private_data = player = card->private_data;
	player->hardware = hardware;
	hrtimer_init(&player->clock, CLOCK_MONOTONIC, HRTIMER_MODE_REL_SOFT);
	player->clock.function = play_a_period;
	strscpy(card->driver, driver);
	snd_pcm_set_ops(pcm, SNDRV_PCM_STREAM_PLAYBACK, &pcm_ops);
	return snd_pcm_set_managed_buffer_all(pcm, SNDRV_DMA_TYPE_VMALLOC, NULL, 0, 0) ?: snd_card_register(card);
}

/* The driver core claims the pins before it calls this, by the map in pirig.c. */
static int probe_i2s(struct platform_device *pdev) { return add_card(&pdev->dev, "sndrpihifiberry", "RPi-simple", &dac_hardware); }
static int probe_hdmi(struct platform_device *pdev) { return add_card(&pdev->dev, "vc4hdmi0", "vc4-hdmi", &hdmi_hardware); }

static struct platform_driver i2s_driver = { .driver.name = I2S_DEVICE, .probe = probe_i2s };
static struct platform_driver hdmi_driver = { .driver.name = "hdmi", .probe = probe_hdmi };

static int set_device(const char *s, const struct kernel_param *kp)
{
	struct platform_device **device = kp->arg;

	platform_device_unregister(*device);
	*device = s[0] != '1' ? NULL :
		platform_device_register_simple(strcmp(kp->name, "i2s") ? "hdmi" : I2S_DEVICE, -1, NULL, 0);
	return PTR_ERR_OR_ZERO(*device);
}
static const struct kernel_param_ops device_ops = { .set = set_device };
static struct platform_device *i2s_device, *hdmi_device;
module_param_cb(i2s, &device_ops, &i2s_device, 0200);
module_param_cb(hdmi, &device_ops, &hdmi_device, 0200);

static int set_i2s_driver(const char *s, const struct kernel_param *kp)
{
	static bool is_loaded;

	if (is_loaded)
		platform_driver_unregister(&i2s_driver);
	is_loaded = s[0] == '1';
	return is_loaded ? platform_driver_register(&i2s_driver) : 0;
}
static const struct kernel_param_ops driver_ops = { .set = set_i2s_driver };
module_param_cb(i2s_driver, &driver_ops, NULL, 0200);

static int __init pirig_sound_init(void) { return platform_driver_register(&hdmi_driver); }
module_init(pirig_sound_init);
MODULE_DESCRIPTION("Raspberry Pi I2S and HDMI sound stand-ins for tests");
MODULE_LICENSE("Dual MIT/GPL");
