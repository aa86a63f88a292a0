/*
 * /dev/i2c-1 with one panel on it, at 0x3C. The kernel's own i2c-stub refuses luma's transfers.
 *
 * Each write is appended to debugfs's i2c-recorder file as a big-endian 16-bit length and the bytes.
 * A read answers the status byte, which follows an on or off command at the head of a write.
 * Clear the `plugged` parameter to pull the wire.
 */
#include <linux/debugfs.h>
#include <linux/i2c.h>
#include <linux/module.h>
#include <linux/vmalloc.h>

#define PANEL_ADDRESS 0x3c
#define STATUS_OFF 0x40
#define CAPACITY (16 << 20)

static bool plugged = true;
module_param(plugged, bool, 0644);

static struct debugfs_blob_wrapper recording;
static u8 status = STATUS_OFF;

static int transfer(struct i2c_adapter *adapter, struct i2c_msg *messages, int count)
{
	struct i2c_msg *message;

	for (message = messages; message < messages + count; message++) {
		u8 *end = recording.data + recording.size;

		if (!plugged || message->addr != PANEL_ADDRESS)
			return -EREMOTEIO; /* What a Pi's driver returns when nothing answers. */
		if (message->flags & I2C_M_RD) {
			memset(message->buf, status, message->len);
			continue;
		}
		if (recording.size + 2 + message->len > CAPACITY)
			return -ENOSPC;
		if (message->len >= 2 && message->buf[0] == 0x00 && (message->buf[1] | 1) == 0xaf)
			status = message->buf[1] == 0xaf ? 0 : STATUS_OFF;
		end[0] = message->len >> 8;
		end[1] = message->len;
		memcpy(end + 2, message->buf, message->len);
		smp_store_release(&recording.size, recording.size + 2 + message->len);
	}
	return count;
}

static u32 functionality(struct i2c_adapter *adapter)
{
	return I2C_FUNC_I2C | I2C_FUNC_SMBUS_EMUL;
}

static const struct i2c_algorithm algorithm = { .master_xfer = transfer, .functionality = functionality };
static struct i2c_adapter adapter = { .owner = THIS_MODULE, .algo = &algorithm, .nr = 1, .name = "recorder" };

static int __init start(void)
{
	recording.data = vmalloc(CAPACITY);
	if (!recording.data)
		return -ENOMEM;
	debugfs_create_blob("i2c-recorder", 0400, NULL, &recording);
	return i2c_add_numbered_adapter(&adapter);
}
module_init(start);

/* The kernel lends debugfs only to modules that declare a licence compatible with its own. */
MODULE_LICENSE("Dual MIT/GPL");
