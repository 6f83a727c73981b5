#!/bin/bash
# Builds the emulated Pi's kernel, device tree, initrd and disk. Runs no arm64 code, mounts nothing.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
SUITE=${SUITE:-trixie}
G=${RIG_WORK:-$HOME/.cache/pi-rig}/guest-$SUITE
rm -rf "$G"
mkdir -p "$G"/apt/{lists,cache/archives}/partial "$G"/apt/none "$G"/kdebs
cd "$G"

# A private apt state: the host's sources and dpkg architectures stay as they are.
# shellcheck disable=SC2016 # apt expands these itself
mirror=$(apt-get indextargets --no-release-info --format '$(RELEASE) $(REPO_URI)' |
  awk '$1=="bookworm" && !n++ {print $2}')
touch apt/status
cat >apt/sources.list <<EOF
deb [arch=arm64] $mirror $SUITE main non-free
deb [arch=arm64,amd64] $mirror bookworm-backports main
EOF
cat >apt/conf <<EOF
Dir::State::lists "$G/apt/lists"; Dir::State::status "$G/apt/status"; Dir::Cache "$G/apt/cache";
Dir::State::extended_states "$G/apt/extended"; Dir::Etc::parts "$G/apt/none";
Dir::Etc::sourcelist "$G/apt/sources.list"; Dir::Etc::sourceparts "$G/apt/none";
APT::Architecture "arm64"; APT::Architectures { "arm64"; "amd64"; };
APT::Install-Recommends "false"; APT::Sandbox::User "root"; Acquire::Languages "none";
EOF
export APT_CONFIG=$G/apt/conf
apt-get -qq update

# The kernel is backports', since that was built with the gcc 12 that the host's cross compiler is.
K=$(apt-cache show linux-image-arm64/bookworm-backports |
  sed -n 's/^Depends: linux-image-\([^ ]*\)-arm64.*/\1/p')
(cd kdebs && apt-get -qq download linux-{image,headers}-"$K"-arm64 linux-headers-"$K"-common linux-kbuild-"$K":amd64)
for deb in kdebs/*.deb; do dpkg -x "$deb" k; done
cp k/boot/vmlinuz-* Image
headers=$G/k/usr/src/linux-headers-$K-arm64
sed -i "s|/usr/src|$G/k/usr/src|" "$headers/Makefile"
rm -f "$headers/vmlinux" # Without it there is no BTF, and so no need for pahole.
cp -r --no-preserve=mode "$here/module" mod
make -s -C "$headers" M="$G/mod" modules

# Packages are only unpacked and entered in dpkg's database. systemd makes the accounts at boot.
apt-get -qq -d install '?and(?essential,?architecture(arm64))' \
  systemd systemd-sysv udev dbus kmod mawk busybox-static libgcc-s1 apt dosfstools mount \
  alsa-utils espeak-ng libttspico-utils >/dev/null
mkdir -p root/usr/{bin,sbin,lib} root/var/lib/dpkg/info
ln -s usr/bin usr/sbin usr/lib root/
echo 1 >root/var/lib/dpkg/info/format
for deb in apt/cache/archives/*.deb; do
  dpkg --fsys-tarfile "$deb" | tar -x --keep-directory-symlink -C root
  { dpkg -f "$deb" && printf 'Status: install ok installed\n\n'; } >>root/var/lib/dpkg/status
done
dpkg-query --admindir=root/var/lib/dpkg -W -f '${Package} ${Package}:${Architecture}\n' | xargs -n1 |
  while read -r name; do echo /. >"root/var/lib/dpkg/info/$name.list"; done
cp root/usr/share/base-passwd/passwd.master root/etc/passwd
cp root/usr/share/base-passwd/group.master root/etc/group
cp root/usr/share/libc-bin/nsswitch.conf root/etc/
ln -s mawk root/usr/bin/awk
echo pirig >root/etc/hostname
: >root/etc/machine-id
cp -r --no-preserve=mode "$here/guest/." root/
mkdir -p root/etc/systemd/system/multi-user.target.wants
ln -s ../rig-{shell,i2c}.service root/etc/systemd/system/multi-user.target.wants/
for unit in ldconfig.service systemd-{hwdb-update,firstboot}.service getty.target \
  {dev-hugepages,dev-mqueue,sys-kernel-debug,sys-kernel-tracing}.mount modprobe@.service \
  alsa-{restore,state}.service; do
  ln -s /dev/null "root/etc/systemd/system/$unit"
done
mkfs.ext4 -q -d root root.img 1G

# Debian's ext4 and virtio_blk are modules. The initrd also lays the test's files over the root.
depmod -b k "$K-arm64"
mkdir -p ird/{bin,dev,root,overlay,m}
cp root/usr/bin/busybox ird/bin/
cp mod/pirig.ko ird/m/99.ko
cp mod/pirig_sound.ko ird/
modprobe -d k -S "$K-arm64" -a --show-depends crc32c_generic virtio_blk ext4 i2c-dev spidev virtio_snd \
  vfat nls_cp437 nls_ascii nls_utf8 |
  awk '$1=="insmod" && !seen[$2]++ {print 10 + NR, $2}' |
  while read -r order module; do xz -dc "$module" >"ird/m/$order.ko"; done
xz -dc "$(modinfo -b k -k "$K-arm64" -n i2c-dev)" >ird/i2c-dev.ko
cat >ird/init <<'EOF'
#!/bin/busybox sh
set -e
/bin/busybox --install -s /bin; mount -t devtmpfs dev /dev
for m in /m/*.ko; do insmod $m; done
# The kernel makes a variable of each word of its command line that it does not know.
insmod /pirig_sound.ko i2s=${rig_i2s:-0}
mount -t ext4 /dev/vda /root; cp -a /overlay/. /root/; cp /i2c-dev.ko /root/srv/
exec switch_root /root /sbin/init
EOF
chmod +x ird/init
(cd ird && find . | cpio -o -H newc --quiet) >initrd

# QEMU's own device tree, calling itself a Pi 4, less the PL061 that would take gpiochip0.
qemu-system-aarch64 -M virt,dumpdtb=pi.dtb -accel tcg -cpu cortex-a72 -smp 1 -m 1024 -nic none -display none
fdtput -t s pi.dtb / compatible raspberrypi,4-model-b linux,dummy-virt
fdtput -t s pi.dtb / model 'Raspberry Pi 4 Model B Rev 1.4'
fdtput -r pi.dtb /pl061@9030000 /gpio-keys
fdtput -p -t u pi.dtb /pirig-i2c clock-frequency 100000
rm -rf k kdebs ird root apt
