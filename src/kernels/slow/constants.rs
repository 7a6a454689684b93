//! Generated from `constants.sollya` by `make constants`.
#![allow(clippy::excessive_precision, clippy::approx_constant)]

#[allow(unused_imports)]
use crate::kernels::prelude::{ByFormat, Number, Split, hex, number};

use crate::numeric::Wide;

/// ln 2.
#[rustfmt::skip]
pub static LN_2: Wide = Wide::new(false, 0, 0xb17217f7d1cf79abc9e3b39803f2f6af, 0x40f343267298b62d8a0d175b8baafa2c);

/// 1 / ln 2.
#[rustfmt::skip]
pub static LOG2_E: Wide = Wide::new(false, 1, 0xb8aa3b295c17f0bbbe87fed0691d3e88, 0xeb577aa8dd695a588b25166cd1a13248);

/// log2(10).
#[rustfmt::skip]
pub static LOG2_10: Wide = Wide::new(false, 2, 0xd49a784bcd1b8afe492bf6ff4dafdb4c, 0xd96c55fe37b3ad4e91b6ac8082e7859d);

/// 1 / ln 10.
#[rustfmt::skip]
pub static LOG10_E: Wide = Wide::new(false, -1, 0xde5bd8a937287195355baaafad33dc32, 0x3ee3460245c9a2023a3f2d44f78ea53c);

/// π.
#[rustfmt::skip]
pub static PI: Wide = Wide::new(false, 2, 0xc90fdaa22168c234c4c6628b80dc1cd1, 0x29024e088a67cc74020bbea63b139b22);

/// 1 / π.
#[rustfmt::skip]
pub static INVERSE_PI: Wide = Wide::new(false, -1, 0xa2f9836e4e441529fc2757d1f534ddc0, 0xdb6295993c439041fe5163abdebbc562);

/// 1 / √π.
#[rustfmt::skip]
pub static INVERSE_SQRT_PI: Wide = Wide::new(false, 0, 0x906eba8214db688d71d48a7f6bfec344, 0x1409a0ebac3e751739a15830cce620b1);

/// ln √(2π).
#[rustfmt::skip]
pub static LN_SQRT_TWO_PI: Wide = Wide::new(false, 0, 0xeb3f8e4325f5a53494bc900144192023, 0xcfb08f8d13458b4ddec6a3133daa155d);

/// 2^(i/32).
#[rustfmt::skip]
pub static POWERS_OF_TWO: [Wide; 32] = [
    Wide::new(false, 1, 0x80000000000000000000000000000000, 0x00000000000000000000000000000000),
    Wide::new(false, 1, 0x82cd8698ac2ba1d73e2a475b46520bff, 0x29f1a4afbefa5d7c2502f15067378a17),
    Wide::new(false, 1, 0x85aac367cc487b14c5c95b8c2154c1b2, 0x148a0459e75851515d42b362af1ee859),
    Wide::new(false, 1, 0x88980e8092da85275df8d76c98c67562, 0xe623d58b3772ba138bc3587fb118c94d),
    Wide::new(false, 1, 0x8b95c1e3ea8bd6e6fbe4628758a53c90, 0x1aa84ffbebac349f91e135ee84a3f734),
    Wide::new(false, 1, 0x8ea4398b45cd53c02dc0144c8783d4c5, 0xa11037230b367828eb90ce3700bf59b6),
    Wide::new(false, 1, 0x91c3d373ab11c3360fd6d8e0ae5ac9d8, 0x1942b34816fb4f26f1203caf65bfb9b9),
    Wide::new(false, 1, 0x94f4efa8fef709612e8afad12551de54, 0x4856046901ff6c05035fb634c2e63a0f),
    Wide::new(false, 1, 0x9837f0518db8a96f46ad23182e42f6f6, 0x5e139a1b14fa8178d78b65cbefa7bb70),
    Wide::new(false, 1, 0x9b8d39b9d54e5538a2a817a2a3cc3f1f, 0x0928b5fce34cdf219769d9b0a908a786),
    Wide::new(false, 1, 0x9ef5326091a111ada0911f09ebb9fdd1, 0x65c15c122133e2a221f977fe7c7fa118),
    Wide::new(false, 1, 0xa27043030c4968189b7a04ef80cfdea7, 0x9da4384dbc2c8eae5a7a799221808de9),
    Wide::new(false, 1, 0xa5fed6a9b15138ea1cbd7f621710701b, 0x1dd170ace2bcfc172589c98a8290d3f0),
    Wide::new(false, 1, 0xa9a15ab4ea7c0ef8541e24ec3531fa73, 0x3951f214c02d824a325c9e2203504517),
    Wide::new(false, 1, 0xad583eea42a14ac64980a8c8f59a2ec4, 0x6be409407034fdedb165f141833a67da),
    Wide::new(false, 1, 0xb123f581d2ac258f87d037e96d215d8e, 0x757cfb9913adc57797ced890d5b0b0c0),
    Wide::new(false, 1, 0xb504f333f9de6484597d89b3754abe9f, 0x1d6f60ba893ba84ced17ac8583339915),
    Wide::new(false, 1, 0xb8fbaf4762fb9ee91b879778566b65a1, 0xa5ab16cf451056ed322d7893ed4da9a8),
    Wide::new(false, 1, 0xbd08a39f580c36bea8811fb66d0faf7a, 0x15b34bbcb0298f410d9a4be023ece032),
    Wide::new(false, 1, 0xc12c4cca667094567c457d59a50087b5, 0x6b2e5dd607a9969cdefefee72ae7a33d),
    Wide::new(false, 1, 0xc5672a115506dadd3e2ad0c964dd9f37, 0x6b0f939998251a36c7686006e4e6c093),
    Wide::new(false, 1, 0xc9b9bd866e2f27a280e1f92a0511697e, 0x257ac0db1f419377f4dd023ff93c7ffb),
    Wide::new(false, 1, 0xce248c151f8480e3e235838f95f2c6ed, 0x6f28610b8c36485a2bbd398af35c079f),
    Wide::new(false, 1, 0xd2a81d91f12ae45a12248e57c3de4028, 0x52029c0b81f7be57fa7663033f05357b),
    Wide::new(false, 1, 0xd744fccad69d6af439a68bb9902d3fde, 0x1d733af522058b16b5c13ada0e77829a),
    Wide::new(false, 1, 0xdbfbb797daf237553d840d5a9e29aa64, 0x481e1ab725b12d56613b0d1dbfa0d717),
    Wide::new(false, 1, 0xe0ccdeec2a94e111065895048dd333ca, 0x224b251b330920021cb99d3f1ff298a2),
    Wide::new(false, 1, 0xe5b906e77c8348a81e5e8f4a4edbb0ec, 0xaacd6065b6e9f6accefcd5b62a14b818),
    Wide::new(false, 1, 0xeac0c6e7dd24392ed02d75b3706e54fa, 0xc4faace043b7f91c17d8d1e8ca31880b),
    Wide::new(false, 1, 0xefe4b99bdcdaf5cb46561cf6948db912, 0xd4a277eaddaa925c9392870834f21a53),
    Wide::new(false, 1, 0xf5257d152486cc2c7b9d0c7aed980fc3, 0x6f510308677709f5bdd80329364aa2a0),
    Wide::new(false, 1, 0xfa83b2db722a033a7c25bb14315d7fcc, 0x8006fe21a95d14dc4844b29bf4af18e8),
];

/// (e^r - 1) / r, for |r| <= ln 2 / 64.
#[rustfmt::skip]
pub static EXPM1_SERIES: [Wide; 25] = [
    Wide::new(false, 1, 0x80000000000000000000000000000000, 0x00000000000000000000000000000000),
    Wide::new(false, 0, 0x80000000000000000000000000000000, 0x00000000000000000000000000000000),
    Wide::new(false, -2, 0xaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, 0xaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab),
    Wide::new(false, -4, 0xaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, 0xaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab),
    Wide::new(false, -6, 0x88888888888888888888888888888888, 0x88888888888888888888888888888889),
    Wide::new(false, -9, 0xb60b60b60b60b60b60b60b60b60b60b6, 0x0b60b60b60b60b60b60b60b60b60b60b),
    Wide::new(false, -12, 0xd00d00d00d00d00d00d00d00d00d00d0, 0x0d00d00d00d00d00d00d00d00d00d00d),
    Wide::new(false, -15, 0xd00d00d00d00d00d00d00d00d00d00d0, 0x0d00d00d00d00d00d00d00d00d00d00d),
    Wide::new(false, -18, 0xb8ef1d2ab6399c7d560e4472800b8ef1, 0xd2ab6399c7d560e4472800b8ef1d2ab6),
    Wide::new(false, -21, 0x93f27dbbc4fae397780b69f5333c725b, 0x0eef82e16caab3e9d28666fa58e4222b),
    Wide::new(false, -25, 0xd7322b3faa271c7f3a3f25c1bee38f10, 0x15b9788db55562c878094ff7c71d48f9),
    Wide::new(false, -28, 0x8f76c77fc6c4bdaa26d4c3d67f425f60, 0x0e7ba5b3ce38ec85a55b8aa52f68db51),
    Wide::new(false, -32, 0xb092309d43684be51c198e91d7b4269d, 0x9babdfa238e3994206980d1a12f73550),
    Wide::new(false, -36, 0xc9cba54603e4e905d6f8a2efd1f27546, 0x68c46d4baebaf84b75400ef93a3f185b),
    Wide::new(false, -40, 0xd73f9f399dc0f88ec32b58774657f48f, 0x5eaf6383ed943c0c38ccdcc593768061),
    Wide::new(false, -44, 0xd73f9f399dc0f88ec32b58774657f48f, 0x5eaf6383ed943c0c38ccdcc593768061),
    Wide::new(false, -48, 0xca963b81856a53593028cbbb8d7ff53b, 0xa468d621d08b83cf4484938cc7061e7a),
    Wide::new(false, -52, 0xb413c31dcbecbbdd8024435161554bc3, 0x3ccef73a807c0362e7924a443f21e233),
    Wide::new(false, -56, 0x97a4da340a0ab92650f61dbdcb3a5abf, 0x5ba0d03143c6bf7bb588aa546b0f0f54),
    Wide::new(false, -61, 0xf2a15d201011283d4e5695fc785d5dfe, 0xf9014d1b9fa46592bc0ddd53de7e7eec),
    Wide::new(false, -65, 0xb8dc77b6e7ab8c5f78a37e77372290c2, 0x43d03abfb695a2b8f0cd9c70a984f2fd),
    Wide::new(false, -69, 0x8671cb6dbfc294a286485bf99c763abb, 0xd43a59459c0fbc29694fb797c11adf44),
    Wide::new(false, -74, 0xbb0da098b1c0cecbdc3826ebfb13cc26, 0xb7f82329322c272e7c42639b7bf8dd96),
    Wide::new(false, -79, 0xf96780cb97abbe6525a033e54ec51033, 0x9ff58436ed90343dfb032f79faa12772),
    Wide::new(false, -83, 0x9f9e66e8b2fd46a722520cbbb7885c49, 0xfff94a60980a5edffcced6b4777160ed),
];

/// ln(i/32), from i = 24 on.
#[rustfmt::skip]
pub static LOGARITHMS: [Wide; 25] = [
    Wide::new(true, -1, 0x934b1089a6dc93c1df5bb3b60554e151, 0x87a486e65aa1bcd5ad047f998c197d96),
    Wide::new(true, -2, 0xfcc8e3659d9bcbecca0cdf301431b60e, 0xc89db8f93cf4cb2aa0aabdc308adae7b),
    Wide::new(true, -2, 0xd49f69e456cf1b795f53bd2e406e66e7, 0x7188af8f4f45b9ee7ec0d7bfb6b65f0d),
    Wide::new(true, -2, 0xadfa035aa1ed8fdc149767e410316d2c, 0x2a0e1ccc5567944be5e6a02b19ed08d6),
    Wide::new(true, -2, 0x88bc74113f23def19c5a0fe396f40f1d, 0xda8fec3c24b78a37bf07ed54c028b126),
    Wide::new(true, -3, 0xc99af2eaca4c4570eaf51f66692844b9, 0xac197f978bf7dce24e5875f941e82f31),
    Wide::new(true, -3, 0x842cc5acf1d034451fecdfa819b96097, 0xe362c7f8dd18e5cb2c885ebb0a67bc24),
    Wide::new(true, -4, 0x820aec4f3a222380b9e3aea6c444ef07, 0x06133bc265f030ee684612861d60ed82),
    Wide::ZERO,
    Wide::new(false, -5, 0xfc14d873c1980267c7e09e3de453f5d5, 0xdf5c299bbe6b5a3bed8eb1fc6ce7b9b1),
    Wide::new(false, -4, 0xf85186008b15330be64b8b775997898d, 0x3474d3375b5259671851f0a96f698496),
    Wide::new(false, -3, 0xb78694572b5a5cdf24cdcf68cdb20672, 0x860f7b2843fef91c0979c501a5acd7e9),
    Wide::new(false, -3, 0xf1383b7157972f4f543fff0ff4f0aaed, 0xca75e200bfb7cabee844be0ffc8be4ad),
    Wide::new(false, -2, 0x94aa97c0ffa91a602ee3880fb7d34427, 0xef241c3df8a7eeb4d80fc89b79434d07),
    Wide::new(false, -2, 0xaff983853c9e9e439f105039091dd7f3, 0x5571cd57f7cf98c702b3fb5b64a0a478),
    Wide::new(false, -2, 0xca92d4e7a2b5a3b20983a9c5c4b3b132, 0x82fb4f3dc5d9a51c4f6a867b5fc28e76),
    Wide::new(false, -2, 0xe47fbe3cd4d10d612ec0f797fdcd1257, 0x1d97a9d046b706c5c3c4cfd592ff1d1b),
    Wide::new(false, -2, 0xfdc8c36af1f1546aaa3361bca6965049, 0x01611156c8b205ec597dd355a45b76ac),
    Wide::new(false, -1, 0x8b3ae55d5d30701ce63eab883717047e, 0x0cfa09487833ea698791b8732b281e2f),
    Wide::new(false, -1, 0x974715d708e984e16648d42840d9e6f6, 0xef5adf644de2a42699e4ceaa62c88f1e),
    Wide::new(false, -1, 0xa30c5e10e2f613e85bd9bd99e39a20ae, 0xe59a4980168872796bdd6ab952e7f931),
    Wide::new(false, -1, 0xae8dedfac04e52846c707b8ffc22b3e7, 0x01694d68534976129bf3976ec8a287b8),
    Wide::new(false, -1, 0xb9cebfb5de8034e712629fd69f7bcb55, 0xbbc21b9d4b2eaf777924f09a4688de05),
    Wide::new(false, -1, 0xc4d19c360a12d5ad38c40881e0ab67ff, 0x8c6503680a2b463ea03ee7398dea7062),
    Wide::new(false, -1, 0xcf991f65fcc25f95b46bb37a02910c0c, 0xfa41ff668a8faf856715af1d8b3c76c2),
];

/// atan(i/32).
#[rustfmt::skip]
pub static ARCTANGENTS: [Wide; 33] = [
    Wide::ZERO,
    Wide::new(false, -5, 0xffeaaddd4bb12542779d776dda8c6213, 0x806d0294c0db881647017db44d610607),
    Wide::new(false, -4, 0xffaaddb967ef4e36cb2792dc0e2e0d51, 0x319c12cf59d4b2dc387a9f803c4b8aed),
    Wide::new(false, -3, 0xbf70c1301788746093567e784cf83676, 0x7e0a847982ae0dc32b33f02c619f005a),
    Wide::new(false, -3, 0xfeadd4d5617b6e32c897989f3e888ef7, 0x8b3957d95d9ad922ec93577dfb6c1769),
    Wide::new(false, -2, 0x9eb77746331362c347619d250360fe85, 0x7752f4f8badd28dc4cbc0a4b428f016e),
    Wide::new(false, -2, 0xbdcbda5e72d811347b0b4f881c9c7487, 0x93ad00d6838a2b2af05a6a4f1e7d72d2),
    Wide::new(false, -2, 0xdc86ba9493051022f621a5c1cb552f02, 0x8645128d3a4b125556206f197f8428ec),
    Wide::new(false, -2, 0xfadbafc96406eb156dc79ef5f7a217e5, 0xaa7fa90388b3836b7a3a767c9449a766),
    Wide::new(false, -1, 0x8c5fad185f8bc130ca4748b1bf88298d, 0x0fd2e29bc1a4fbcfca4ebbad508a04e8),
    Wide::new(false, -1, 0x9b13b9b83f5e5e69c5abb498d27af328, 0x08a48f850b2f55fff5a5900c1304c7af),
    Wide::new(false, -1, 0xa9856cca8e6a4eda99b7f77bf7d9e8c1, 0x212c39d31ef4d7d3a25d29d4c9f1e2b7),
    Wide::new(false, -1, 0xb7b0ca0f26f784738aa32122dcfe4483, 0x3d843977ae5455cc4733e5ca334908e0),
    Wide::new(false, -1, 0xc59269ca50d92b6da1746e91f50a28dd, 0xc4b7c9e50d3aa1f6827bb94bb093487e),
    Wide::new(false, -1, 0xd327761e611fe5b6427c95e9001e7136, 0x6e0040dd2161a73c26677f8f13dd7e28),
    Wide::new(false, -1, 0xe06da64a764f7c67c631ed96798cb803, 0xb614bf2f5f3eb823950b3ebc58654b7b),
    Wide::new(false, -1, 0xed63382b0dda7b456fe445ecbc3a8d03, 0x6e141587261cdf00e2cf16e6e962470a),
    Wide::new(false, -1, 0xfa06e85aa0a0be5c66d23c7d5dc8ecc2, 0x100c92df8b8b5583632010fa1208266b),
    Wide::new(false, 0, 0x832bf4a6d9867e2a4b6a09cb61a515c0, 0xf1155cd8774ddfbc55c6bdcf1e5b65d0),
    Wide::new(false, 0, 0x892aecdfde9547b5094478fc472b4afb, 0x8fbe7b9fb9ddf67f28c0a22e65ff600e),
    Wide::new(false, 0, 0x8f005d5ef7f59f9b5c835e1665c43747, 0x918a67e0652b375cf53da46d13389eb2),
    Wide::new(false, 0, 0x94ac72c9847186f618c4f393f78a32f8, 0xf38ae0f47a945eda2c6b9f788031c786),
    Wide::new(false, 0, 0x9a2f80e671bdda204226f8e2204ff3bc, 0xdae46f0617489d5c77874d1e753afee4),
    Wide::new(false, 0, 0x9f89fdc4f4b7a1ecf8b492644f0701df, 0x9d743d1bc801acaa00a35bc21c6f4dfc),
    Wide::new(false, 0, 0xa4bc7d1934f7092419a87f2a457dac9e, 0xe3f08689eeb2b9e7214866658cc4ef3b),
    Wide::new(false, 0, 0xa9c7abdc4830f5c8916a84b5be7933f5, 0xf9971655e427bf1c094f003a7dbf5c4d),
    Wide::new(false, 0, 0xaeac4c38b4d8c08014725e2f3e52070a, 0x03742b4643effe2604407947c44fdd31),
    Wide::new(false, 0, 0xb36b31c91f043691590141744462f939, 0xe469ff280783f6fe751e5dec409dcd1e),
    Wide::new(false, 0, 0xb8053e2bc2319e73cb2da55210a4443d, 0x3d7aecc114c79a80a012155f64cae530),
    Wide::new(false, 0, 0xbc7b5deae98af280d4113006e80fb290, 0x13fab81f5ba4ab8a231796bb5514a995),
    Wide::new(false, 0, 0xc0ce85b8ac52664089dd62c46e92fa24, 0xd58ee867aef436f637081467a10b2d25),
    Wide::new(false, 0, 0xc4ffaffabf8fbd548cb43d10bc9e0221, 0x4da621b60039834efe669d994f97d1fb),
    Wide::new(false, 0, 0xc90fdaa22168c234c4c6628b80dc1cd1, 0x29024e088a67cc74020bbea63b139b22),
];

/// atanh(s) / s in s^2, and atan(s) / s in -s^2, for |s| <= 1/64.
#[rustfmt::skip]
pub static ATANH_SERIES: [Wide; 21] = [
    Wide::new(false, 1, 0x80000000000000000000000000000000, 0x00000000000000000000000000000000),
    Wide::new(false, -1, 0xaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, 0xaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab),
    Wide::new(false, -2, 0xcccccccccccccccccccccccccccccccc, 0xcccccccccccccccccccccccccccccccd),
    Wide::new(false, -2, 0x92492492492492492492492492492492, 0x49249249249249249249249249249249),
    Wide::new(false, -3, 0xe38e38e38e38e38e38e38e38e38e38e3, 0x8e38e38e38e38e38e38e38e38e38e38e),
    Wide::new(false, -3, 0xba2e8ba2e8ba2e8ba2e8ba2e8ba2e8ba, 0x2e8ba2e8ba2e8ba2e8ba2e8ba2e8ba2f),
    Wide::new(false, -3, 0x9d89d89d89d89d89d89d89d89d89d89d, 0x89d89d89d89d89d89d89d89d89d89d8a),
    Wide::new(false, -3, 0x88888888888888888888888888888888, 0x88888888888888888888888888888889),
    Wide::new(false, -4, 0xf0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0, 0xf0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f1),
    Wide::new(false, -4, 0xd79435e50d79435e50d79435e50d7943, 0x5e50d79435e50d79435e50d79435e50d),
    Wide::new(false, -4, 0xc30c30c30c30c30c30c30c30c30c30c3, 0x0c30c30c30c30c30c30c30c30c30c30c),
    Wide::new(false, -4, 0xb21642c8590b21642c8590b21642c859, 0x0b21642c8590b21642c8590b21642c86),
    Wide::new(false, -4, 0xa3d70a3d70a3d70a3d70a3d70a3d70a3, 0xd70a3d70a3d70a3d70a3d70a3d70a3d7),
    Wide::new(false, -4, 0x97b425ed097b425ed097b425ed097b42, 0x5ed097b425ed097b425ed097b425ed09),
    Wide::new(false, -4, 0x8d3dcb08d3dcb08d3dcb08d3dcb08d3d, 0xcb08d3dcb08d3dcb08d3dcb08d3dcb09),
    Wide::new(false, -4, 0x84210842108421084210842108421084, 0x21084210842108421084210842108421),
    Wide::new(false, -5, 0xf83e0f83e0f83e0f83e0f83e0f83e0f8, 0x3e0f83e0f83e0f83e0f83e0f83e0f83e),
    Wide::new(false, -5, 0xea0ea0ea0ea0ea0ea0ea0ea0ea0ea0ea, 0x0ea0ea0ea0ea0ea0ea0ea0ea0ea0ea0f),
    Wide::new(false, -5, 0xdd67c8a60dd67c8a60dd67c8a60dd67c, 0x8a60dd67c8a60dd67c8a60dd67c8a60e),
    Wide::new(false, -5, 0xd20d20d20d20d20d20d20d20d20d20d2, 0x0d20d20d20d20d20d20d20d20d20d20d),
    Wide::new(false, -5, 0xc7ce0c7ce0c7ce0c7ce0c7ce0c7ce0c7, 0xce0c7ce0c7ce0c7ce0c7ce0c7ce0c7ce),
];

/// sin(r) / r in r^2, for |r| <= π/4.
#[rustfmt::skip]
pub static SIN_SERIES: [Wide; 27] = [
    Wide::new(false, 1, 0x80000000000000000000000000000000, 0x00000000000000000000000000000000),
    Wide::new(true, -2, 0xaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, 0xaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab),
    Wide::new(false, -6, 0x88888888888888888888888888888888, 0x88888888888888888888888888888889),
    Wide::new(true, -12, 0xd00d00d00d00d00d00d00d00d00d00d0, 0x0d00d00d00d00d00d00d00d00d00d00d),
    Wide::new(false, -18, 0xb8ef1d2ab6399c7d560e4472800b8ef1, 0xd2ab6399c7d560e4472800b8ef1d2ab6),
    Wide::new(true, -25, 0xd7322b3faa271c7f3a3f25c1bee38f10, 0x15b9788db55562c878094ff7c71d48f9),
    Wide::new(false, -32, 0xb092309d43684be51c198e91d7b4269d, 0x9babdfa238e3994206980d1a12f73550),
    Wide::new(true, -40, 0xd73f9f399dc0f88ec32b58774657f48f, 0x5eaf6383ed943c0c38ccdcc593768061),
    Wide::new(false, -48, 0xca963b81856a53593028cbbb8d7ff53b, 0xa468d621d08b83cf4484938cc7061e7a),
    Wide::new(true, -56, 0x97a4da340a0ab92650f61dbdcb3a5abf, 0x5ba0d03143c6bf7bb588aa546b0f0f54),
    Wide::new(false, -65, 0xb8dc77b6e7ab8c5f78a37e77372290c2, 0x43d03abfb695a2b8f0cd9c70a984f2fd),
    Wide::new(true, -74, 0xbb0da098b1c0cecbdc3826ebfb13cc26, 0xb7f82329322c272e7c42639b7bf8dd96),
    Wide::new(false, -83, 0x9f9e66e8b2fd46a722520cbbb7885c49, 0xfff94a60980a5edffcced6b4777160ed),
    Wide::new(true, -93, 0xe8d58e16e67519054d0c78aea13b9a50, 0x3a4f316a9f0e65ed04d34650e893e143),
    Wide::new(false, -102, 0x92cfcc5a1ac56bd5f1873bb378948eb3, 0x37aec824f693cc3fb2554bdd4333a0f4),
    Wide::new(true, -112, 0xa1a6973c1fade2170f7237d35fe1c89d, 0xb1796db749db7122598dd0811d668aaf),
    Wide::new(false, -122, 0x9cc092a6e86a8da9c166ffd4ba113ea8, 0x6e092492b439a402475336cac72d21a2),
    Wide::new(true, -132, 0x86e2ce38b6c8f9419e3fad3f0311d9d7, 0xed1981ffbecba15a29957b4daf43a9a2),
    Wide::new(false, -143, 0xcf6468e4a742d7a63c58ae1ec4e979fe, 0x5954939a2182e418d9b0c9e24d4883aa),
    Wide::new(true, -153, 0x8f4ca24d25d66f008223b575a61d5979, 0x81178ba4e24bee1a272bbad2f369b9fb),
    Wide::new(false, -164, 0xb2f30e1ce812063f12e7e8d8d96e5442, 0xd0a9443d0b9c02a008f46c6c951ee0c2),
    Wide::new(true, -175, 0xcaeda292bf28916e5d72b6f79b901b83, 0x0cf0b5b5c64a49da0cfd5c9e49479643),
    Wide::new(false, -186, 0xd1e5c39110323c70162f48e32655f62f, 0xa1d01ebafba546b2fe7015538f8bb9ef),
    Wide::new(true, -197, 0xc6d4705093f5cdbc5a2a6c5b1472955f, 0x16cb4da85c7f322840d44483412b1411),
    Wide::new(false, -208, 0xad21786ff5842eca51fea0870918e396, 0xb78c7461d6a300230ce997f4e6e51337),
    Wide::new(true, -219, 0x8b0c395fbdc119bb96c8e2e8896a2032, 0x5ecf2c47597575919bf069fab36aad40),
    Wide::new(false, -231, 0xcea7882c33a6fa079036d229ab28afaa, 0x59a1e1f2667cc7ff6b49cfaad7607eb3),
];

/// cos(r) in r^2, for |r| <= π/4.
#[rustfmt::skip]
pub static COS_SERIES: [Wide; 27] = [
    Wide::new(false, 1, 0x80000000000000000000000000000000, 0x00000000000000000000000000000000),
    Wide::new(true, 0, 0x80000000000000000000000000000000, 0x00000000000000000000000000000000),
    Wide::new(false, -4, 0xaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, 0xaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab),
    Wide::new(true, -9, 0xb60b60b60b60b60b60b60b60b60b60b6, 0x0b60b60b60b60b60b60b60b60b60b60b),
    Wide::new(false, -15, 0xd00d00d00d00d00d00d00d00d00d00d0, 0x0d00d00d00d00d00d00d00d00d00d00d),
    Wide::new(true, -21, 0x93f27dbbc4fae397780b69f5333c725b, 0x0eef82e16caab3e9d28666fa58e4222b),
    Wide::new(false, -28, 0x8f76c77fc6c4bdaa26d4c3d67f425f60, 0x0e7ba5b3ce38ec85a55b8aa52f68db51),
    Wide::new(true, -36, 0xc9cba54603e4e905d6f8a2efd1f27546, 0x68c46d4baebaf84b75400ef93a3f185b),
    Wide::new(false, -44, 0xd73f9f399dc0f88ec32b58774657f48f, 0x5eaf6383ed943c0c38ccdcc593768061),
    Wide::new(true, -52, 0xb413c31dcbecbbdd8024435161554bc3, 0x3ccef73a807c0362e7924a443f21e233),
    Wide::new(false, -61, 0xf2a15d201011283d4e5695fc785d5dfe, 0xf9014d1b9fa46592bc0ddd53de7e7eec),
    Wide::new(true, -69, 0x8671cb6dbfc294a286485bf99c763abb, 0xd43a59459c0fbc29694fb797c11adf44),
    Wide::new(false, -79, 0xf96780cb97abbe6525a033e54ec51033, 0x9ff58436ed90343dfb032f79faa12772),
    Wide::new(true, -88, 0xc4742fe35272cd1c790285d3580a4a33, 0xb132d1b1f63425fffc124354443cc610),
    Wide::new(false, -97, 0x850c5131a842e9b9e2e28e1aa546a152, 0x6a7665617f75f119b99d4cc084e6c9dd),
    Wide::new(true, -107, 0x9c9962823eb0730656f6a614c4e2ba58, 0xc3eda2498f8c959946c161fd147b5659),
    Wide::new(false, -117, 0xa1a6973c1fade2170f7237d35fe1c89d, 0xb1796db749db7122598dd0811d668aaf),
    Wide::new(true, -127, 0x9388118e07ebd09fc515a57ceb5b8644, 0x2b53e62fb8aeb87a9d7b7edcf7b20189),
    Wide::new(false, -138, 0xefcc19486165495835c6895393adf50e, 0x1749caaa36bf57bcbbb4696da95bd83c),
    Wide::new(true, -148, 0xaea565ce061d57489e9b85276273c50c, 0x1554b230f3cc8a2fdfbd4bb118a8daaa),
    Wide::new(false, -159, 0xe5476a1509571800d0392255d6955bf5, 0x9b58df6e36dfe35d0b792aeb1f0f8ff8),
    Wide::new(true, -169, 0x8857a93a986f41b626c912ee5c84d27c, 0x0cb1ba162139e99e80ba3a3a593c18f5),
    Wide::new(false, -180, 0x93958d81ff63527ecf993f3fb6f47119, 0x7dc6559b78f035b5dae6cefec0ee3ebc),
    Wide::new(true, -191, 0x9204027b2ca8831652372792e30425b1, 0xd4bd4d07a3ed68d58f9be25063dba2bd),
    Wide::new(false, -202, 0x848da035b7f933d2e6c6f2e762f70e3f, 0x6487891ae854cc1ad5e2d85780c762b6),
    Wide::new(true, -214, 0xdd9b7b70966bc102f85029a29b012350, 0x471a2e91b6933360108728e78df2041e),
    Wide::new(false, -225, 0xab22bcc49ac6470e436d660a81bdb179, 0x123a0f1cbcdf559f84d91ff97a5be8ec),
];

/// 2/π as a sum of numbers of 200 bits, whose products with an `f64` are exact.
#[rustfmt::skip]
pub static TWO_OVER_PI: [Wide; 7] = [
    Wide::new(false, 0, 0xa2f9836e4e441529fc2757d1f534ddc0, 0xdb6295993c439041fe00000000000000),
    Wide::new(false, -201, 0xa2c757bd778ac36e48dc74849ba5c00c, 0x925dd413a32439fc3c00000000000000),
    Wide::new(true, -403, 0xa71a76b2c608bbee50568a25dbd8b31c, 0x7eca5d040df633714e00000000000000),
    Wide::new(true, -605, 0xcf9598c16c6f740e8840daf89c00ed00, 0x043f4cfe021a1dce9500000000000000),
    Wide::new(false, -806, 0x829b47db4d9fb3c9f2c26dd3d18fd9a7, 0x97fa8b5d49eeb1faf900000000000000),
    Wide::new(false, -1007, 0xf8bd9e839cfbc529497535fdafd88fc6, 0xae842b0198237e3db600000000000000),
    Wide::new(true, -1209, 0xa81e6087beca1793c4ac38dd3d4233c9, 0xef34ccf541d6bf2f7f00000000000000),
];

/// B(2k) / (2k (2k - 1)) from k = 1 on: Stirling's series in 1/z^2, for z >= 64.
#[rustfmt::skip]
pub static STIRLING_SERIES: [Wide; 30] = [
    Wide::new(false, -3, 0xaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, 0xaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab),
    Wide::new(true, -8, 0xb60b60b60b60b60b60b60b60b60b60b6, 0x0b60b60b60b60b60b60b60b60b60b60b),
    Wide::new(false, -10, 0xd00d00d00d00d00d00d00d00d00d00d0, 0x0d00d00d00d00d00d00d00d00d00d00d),
    Wide::new(true, -10, 0x9c09c09c09c09c09c09c09c09c09c09c, 0x09c09c09c09c09c09c09c09c09c09c0a),
    Wide::new(false, -10, 0xdca8f158c7f91ab87539c0372a3c5631, 0xfe46ae1d4e700dca8f158c7f91ab8754),
    Wide::new(true, -9, 0xfb5586ccc9e3e40fb5586ccc9e3e40fb, 0x5586ccc9e3e40fb5586ccc9e3e40fb56),
    Wide::new(false, -7, 0xd20d20d20d20d20d20d20d20d20d20d2, 0x0d20d20d20d20d20d20d20d20d20d20d),
    Wide::new(true, -5, 0xf21436587a9cbee1032547698badcff2, 0x1436587a9cbee1032547698badcff214),
    Wide::new(false, -2, 0xb7f4b1c0f033ffd0c3b7f4b1c0f033ff, 0xd0c3b7f4b1c0f033ffd0c3b7f4b1c0f0),
    Wide::new(true, 1, 0xb23b3808c0f9cf6dedce7312cc3ea607, 0x48b14c1f4aa70223b3808c0f9cf6dedd),
    Wide::new(false, 4, 0xd672219167002d3a7a9c886459c00b4e, 0x9ea72219167002d3a7a9c886459c00b5),
    Wide::new(true, 8, 0x9cd9292e6660d55b3f712eb9e07ca39d, 0xb44a9292e6660d55b3f712eb9e07ca3a),
    Wide::new(false, 12, 0x8911a740da740da740da740da740da74, 0x0da740da740da740da740da740da740e),
    Wide::new(true, 16, 0x8d0cc570e255bf59ff6eec24b48ff1b3, 0x94d92e2fd250842c8d541cdbcbc68b5e),
    Wide::new(false, 20, 0xa8d1044d3708d1c219ee4fdc4469ccae, 0xdcb00698234d582b96093d5ee562c084),
    Wide::new(true, 24, 0xe8844d8a169abbc406169abbc406169a, 0xbbc406169abbc406169abbc406169abc),
    Wide::new(false, 29, 0xb694d07b219dbcc48676f31219dbcc48, 0x676f31219dbcc48676f31219dbcc4867),
    Wide::new(true, 34, 0xa2288cecf23376aea6024d5c49761634, 0xda88c0793f07a1f8f3066b7ea521c5ce),
    Wide::new(false, 39, 0xa1bbcde4ea0127350b88127350b88127, 0x350b88127350b88127350b88127350b9),
    Wide::new(true, 44, 0xb4005bde03d4642a243581714af642a2, 0x43581714af642a243581714af642a243),
    Wide::new(false, 49, 0xde466b7c78fbaae3c3a9e6daeae46d98, 0xeeecac9e8573ed1eaac0952d3b2dcf5d),
    Wide::new(true, 55, 0x977d762877729bcb40509f4fd884644b, 0x72037c5e151661b4cbd569367a8e3a5d),
    Wide::new(false, 60, 0xe2e1337f5af0bed90b6b0a352d4f335c, 0x83da6597d3226a6f46ba523a04c2cb44),
    Wide::new(true, 66, 0xb9e094058ad89016b4f92ff986cdeea2, 0x09d8d881ad4571561f50a7d30f4b3a8d),
    Wide::new(false, 72, 0xa5f7eef9e71ac7c80326ab4cc8bf3f7c, 0x478f4715b08640e90b3d95ed5188a0da),
    Wide::new(true, 78, 0xa0ef80e57954084cda64925c6c86491a, 0x694deef08cb9cebd071730f3c513f89a),
    Wide::new(false, 84, 0xa8ebfe48da17dd999790760b0ce0256e, 0xc758797bf482690066ba7710d48231e8),
    Wide::new(true, 90, 0xbf582a433556fb1724c95ab56cbec2ef, 0x3ba1b5ef128b14782409b737c796cbec),
    Wide::new(false, 96, 0xe940b3723e6c7d0e7770e67104316dcb, 0x45c0eb78e86d69d5edfbfdaa63368773),
    Wide::new(true, 103, 0x989a150689672663f8cc3b4f451835e1, 0x174b18c9bd60a7d4b5c73e81cd5cee1c),
];
