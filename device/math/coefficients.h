// Written by coefficients.py; do not edit.
#pragma once
#include "pair.h"

template <class T> struct Known;

template <> struct Known<float> {
  using T = float;
  static constexpr Pair<T> pi{0x1.921fb6p+1f, -0x1.777a5cp-24f};
  static constexpr Pair<T> half_pi{0x1.921fb6p+0f, -0x1.777a5cp-25f};
  static constexpr T half_pi_third = -0x1.ee59dap-50f;
  static constexpr Pair<T> inverse_pi{0x1.45f306p-2f, 0x1.b9391p-27f};
  static constexpr Pair<T> root_pi{0x1.c5bf8ap+0f, -0x1.c96212p-25f};
  static constexpr Pair<T> root_half{0x1.6a09e6p-1f, 0x1.9fcef4p-27f};
  static constexpr Pair<T> ln2{0x1.62e43p-1f, -0x1.05c61p-29f};
  static constexpr Pair<T> log2_e{0x1.715476p+0f, 0x1.4ae0cp-26f};
  static constexpr Pair<T> log2_10{0x1.a934fp+1f, 0x1.2f346ep-24f};
  static constexpr Pair<T> log10_2{0x1.344136p-2f, -0x1.ec10cp-27f};
  static constexpr Pair<T> log10_e{0x1.bcb7b2p-2f, -0x1.5b235ep-27f};
  static constexpr Pair<T> log_root_2pi{0x1.d67f1cp-1f, 0x1.0c97d6p-26f};
  static constexpr Pair<T> two_thirds{0x1.555556p-1f, -0x1.555556p-26f};
  static constexpr Pair<T> euler{0x1.2788dp-1f, -0x1.c824f4p-28f};

  // e^r = 1 + r + r^2 P(r)
  INLINE T exp(T x) {
    return polynomial(x, 0x1.fffffcp-2f, 0x1.55548ap-3f, 0x1.55589ep-5f, 0x1.123f78p-7f, 0x1.6a6ab2p-10f);
  }

  // e^r - 1 = r + r^2 P(r)
  INLINE T expm1(T x) {
    return polynomial(x, 0x1p-1f, 0x1.555556p-3f, 0x1.5554eep-5f, 0x1.110fep-7f, 0x1.6d470ep-10f, 0x1.a29296p-13f);
  }

  // 2^r = 1 + r P(r)
  INLINE T exp2(T x) {
    return polynomial(x, 0x1.62e43p-1f, 0x1.ebfbdcp-3f, 0x1.c6af78p-5f, 0x1.3b2dccp-7f, 0x1.5f0a68p-10f,
                      0x1.41817cp-13f);
  }

  // 10^r = 1 + r P(r)
  INLINE T exp10(T x) {
    return polynomial(x, 0x1.26bb1cp+1f, 0x1.53524ap+1f, 0x1.046f98p+1f, 0x1.2bd9dcp+0f, 0x1.156d98p-1f,
                      0x1.a67308p-3f);
  }

  // log(1 + f) = f + f^2 P(f)
  INLINE T log(T x) {
    return polynomial(x, -0x1.fffff8p-2f, 0x1.555548p-2f, -0x1.00042cp-2f, 0x1.99a81ap-3f, -0x1.542a52p-3f,
                      0x1.222446p-3f, -0x1.0ecf6p-3f, 0x1.0a0168p-3f, -0x1.3e583cp-4f);
  }

  // 2 atanh(s) = 2 s + s^3 (2/3 + s^2 P(s^2))
  INLINE T atanh(T x) {
    return polynomial(x, 0x1.999ap-2f, 0x1.245274p-2f, 0x1.dfa506p-3f);
  }

  // sin(x) = x + x^3 P(x^2)
  INLINE T sin(T x) {
    return polynomial(x, -0x1.555544p-3f, 0x1.1106aep-7f, -0x1.990f92p-13f);
  }

  // cos(x) = 1 - x^2/2 + x^4 P(x^2)
  INLINE T cos(T x) {
    return polynomial(x, 0x1.55554ap-5f, -0x1.6c0c08p-10f, 0x1.99d83cp-16f);
  }

  // asin(x) = x + x^3 P(x^2)
  INLINE T asin(T x) {
    return polynomial(x, 0x1.5555c8p-3f, 0x1.330206p-4f, 0x1.747b72p-5f, 0x1.8c415ap-6f, 0x1.5959aap-5f);
  }

  // atan(x) = x + x^3 P(x^2)
  INLINE T atan(T x) {
    return polynomial(x, -0x1.5554dcp-2f, 0x1.9978ecp-3f, -0x1.230a98p-3f, 0x1.b4defep-4f, -0x1.3551f4p-4f,
                      0x1.61f27p-5f, -0x1.0c1de8p-6f, 0x1.7eb5b4p-9f);
  }

  // sinh(x) = x + x^3 P(x^2)
  INLINE T sinh(T x) {
    return polynomial(x, 0x1.555556p-3f, 0x1.1110e2p-7f, 0x1.a0214p-13f, 0x1.75acc8p-19f);
  }

  // tanh(x) = x + x^3 P(x^2)
  INLINE T tanh(T x) {
    return polynomial(x, -0x1.555532p-2f, 0x1.110704p-3f, -0x1.b838ap-5f, 0x1.5211c4p-6f, -0x1.758facp-8f);
  }

  // m^(-1/3), to 14 bits
  INLINE T rcbrt(T x) {
    return polynomial(x, 0x1.e0794cp+0f, -0x1.df046ep+0f, 0x1.9334b4p+0f, -0x1.6c1f02p-1f, 0x1.0b24d6p-3f);
  }

  // erf(x) = x + x P(x^2)
  INLINE T erf(T x) {
    return polynomial(x, 0x1.06eba8p-3f, -0x1.81274p-2f, 0x1.ce2d5p-4f, -0x1.b7fe9p-6f, 0x1.542e1p-8f, -0x1.a50b0ep-11f,
                      0x1.4c344ep-14f);
  }

  // erfc(1 + u) = 2^P(u)
  INLINE T erf_tail(T x) {
    return polynomial(x, -0x1.558eaep+1f, -0x1.e75312p+1f, -0x1.3764dap+0f, -0x1.e9cadep-5f, 0x1.cea04cp-7f,
                      -0x1.49af34p-9f, 0x1.eb720ap-13f);
  }

  // (1 + 2a) erfcx(a) = 1 + P((a - 2) / (a + 2))
  INLINE T erfcx(T x) {
    return polynomial(x, 0x1.1ba038p-2f, -0x1.7bf5eap-4f, -0x1.5407a4p-3f, 0x1.4ff99cp-3f, -0x1.bc2edep-5f,
                      -0x1.06e67ep-7f, 0x1.1e0536p-7f, 0x1.415ec4p-10f, -0x1.816eb8p-10f, -0x1.7fa07ep-12f,
                      0x1.da8154p-13f, 0x1.1543c2p-14f, -0x1.6ad72p-16f);
  }

  // erfinv(x) = x P(-log(1 - x^2) - 0)
  INLINE T erfinv(T x) {
    return polynomial(x, 0x1.c5bf8ap-1f, 0x1.db295ep-3f, 0x1.7abbbap-7f, -0x1.354fecp-9f, -0x1.83678ep-14f,
                      0x1.1ea5fcp-16f, 0x1.1cf758p-16f, -0x1.82bc0ep-18f, 0x1.dac23ep-21f, -0x1.3900e8p-24f,
                      0x1.688ee6p-29f);
  }

  // lgamma(2 + t) = (1 - gamma) t + t^2 P(t)
  INLINE T lgamma(T x) {
    return polynomial(x, 0x1.4a34ccp-2f, -0x1.13dffcp-4f, 0x1.51347cp-6f, -0x1.e4113cp-8f, 0x1.79938cp-9f,
                      -0x1.369f2ep-10f, 0x1.2902acp-11f, -0x1.0c69d2p-12f);
  }

  // Stirling's series is P(1/x^2) / x
  INLINE T stirling(T x) {
    return polynomial(x, 0x1.555546p-4f, -0x1.6a1b3cp-9f);
  }

  // log2(1 + f) = f P(f)
  INLINE T fast_log2(T x) {
    return polynomial(x, 0x1.715472p+0f, -0x1.7155bap-1f, 0x1.ec7b34p-2f, -0x1.70ba68p-2f, 0x1.259a1ep-2f,
                      -0x1.001838p-2f, 0x1.e4ff68p-3f, -0x1.2a2dd6p-3f);
  }

  // sin(pi f) = f P(f^2)
  INLINE T fast_sin(T x) {
    return polynomial(x, 0x1.921fb4p+1f, -0x1.4abba2p+2f, 0x1.4664fep+1f, -0x1.31fadep-1f, 0x1.38fb7ep-4f);
  }

  // cos(pi f) = 1 + f^2 P(f^2)
  INLINE T fast_cos(T x) {
    return polynomial(x, -0x1.3bd3bp+2f, 0x1.03bd9ep+2f, -0x1.5502d2p+0f, 0x1.c2a53p-3f);
  }
};

template <> struct Known<double> {
  using T = double;
  static constexpr Pair<T> pi{0x1.921fb54442d18p+1, 0x1.1a62633145c07p-53};
  static constexpr Pair<T> half_pi{0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};
  static constexpr T half_pi_third = -0x1.f1976b7ed8fbcp-110;
  static constexpr Pair<T> inverse_pi{0x1.45f306dc9c883p-2, -0x1.6b01ec5417056p-56};
  static constexpr Pair<T> root_pi{0x1.c5bf891b4ef6bp+0, -0x1.618f13eb7ca89p-54};
  static constexpr Pair<T> root_half{0x1.6a09e667f3bcdp-1, -0x1.bdd3413b26456p-55};
  static constexpr Pair<T> ln2{0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};
  static constexpr Pair<T> log2_e{0x1.71547652b82fep+0, 0x1.777d0ffda0d24p-56};
  static constexpr Pair<T> log2_10{0x1.a934f0979a371p+1, 0x1.7f2495fb7fa6dp-53};
  static constexpr Pair<T> log10_2{0x1.34413509f79ffp-2, -0x1.9dc1da994fd21p-59};
  static constexpr Pair<T> log10_e{0x1.bcb7b1526e50ep-2, 0x1.95355baaafad3p-57};
  static constexpr Pair<T> log_root_2pi{0x1.d67f1c864beb5p-1, -0x1.65b5a1b7ff5dfp-55};
  static constexpr Pair<T> two_thirds{0x1.5555555555555p-1, 0x1.5555555555555p-55};
  static constexpr Pair<T> euler{0x1.2788cfc6fb619p-1, -0x1.6cb90701fbfabp-58};

  // e^r = 1 + r + r^2 P(r)
  INLINE T exp(T x) {
    return polynomial(x, 0x1.000000000000bp-1, 0x1.55555555554f9p-3, 0x1.5555555550072p-5, 0x1.11111111278f1p-7,
                      0x1.6c16c185eb7f4p-10, 0x1.a01a012dab0edp-13, 0x1.a0199540a3e9fp-16, 0x1.71df18637aacfp-19,
                      0x1.28b1ed378021ap-22, 0x1.ad9cd6dbf77d9p-26);
  }

  // e^r - 1 = r + r^2 P(r)
  INLINE T expm1(T x) {
    return polynomial(x, 0x1p-1, 0x1.5555555555559p-3, 0x1.5555555555559p-5, 0x1.111111110f5a6p-7,
                      0x1.6c16c16c147c2p-10, 0x1.a01a01b079e7bp-13, 0x1.a01a01b055857p-16, 0x1.71ddf684410cap-19,
                      0x1.27e4c5a421c1ep-22, 0x1.af6268db3d8bbp-26, 0x1.1f9621fe09354p-29);
  }

  // 2^r = 1 + r P(r)
  INLINE T exp2(T x) {
    return polynomial(x, 0x1.62e42fefa39efp-1, 0x1.ebfbdff82c59dp-3, 0x1.c6b08d704a0d5p-5, 0x1.3b2ab6fba0fc6p-7,
                      0x1.5d87fe78b32edp-10, 0x1.4309130c63605p-13, 0x1.ffcbfbfca3b12p-17, 0x1.62bfcd00622edp-20,
                      0x1.b52603c55a5b3p-24, 0x1.e612feb6a88c9p-28, 0x1.e81fa63f7a28ep-32);
  }

  // 10^r = 1 + r P(r)
  INLINE T exp10(T x) {
    return polynomial(x, 0x1.26bb1bbb55516p+1, 0x1.53524c73cea7p+1, 0x1.0470591de2b81p+1, 0x1.2bd7609fd628fp+0,
                      0x1.1429ffd20f25dp-1, 0x1.a7ed709dade88p-3, 0x1.16e4df2099f66p-4, 0x1.4116646bf750ep-6,
                      0x1.48994f528e686p-8, 0x1.2f6e4a978a845p-10, 0x1.f8870525554efp-13);
  }

  // log(1 + f) = f + f^2 P(f)
  INLINE T log(T x) {
    return polynomial(x, -0x1.0000000000004p-1, 0x1.555555555553bp-2, -0x1.fffffffffd927p-3, 0x1.999999999c7fp-3,
                      -0x1.555555570c768p-3, 0x1.249249248b6f6p-3, -0x1.fffffee61adc4p-4, 0x1.c71c70d4db00ep-4,
                      -0x1.9999ca5df0eebp-4, 0x1.745d65593e121p-4, -0x1.555077b3fee2bp-4, 0x1.3b0876d532163p-4,
                      -0x1.24d9bc6265c8bp-4, 0x1.11f04ebb0f779p-4, -0x1.fbcc5b134ae5ap-5, 0x1.cec28d1cf66a5p-5,
                      -0x1.ce7b48e03829bp-5, 0x1.0bc7fc91ed7ffp-4, -0x1.f3cb2fc8754d3p-5, 0x1.b962df5e0c474p-6);
  }

  // 2 atanh(s) = 2 s + s^3 (2/3 + s^2 P(s^2))
  INLINE T atanh(T x) {
    return polynomial(x, 0x1.9999999999b38p-2, 0x1.2492492456e59p-2, 0x1.c71c722eb9bd9p-3, 0x1.745ce96d79ad4p-3,
                      0x1.3b1f019feb26dp-3, 0x1.0f7dea36ccea5p-3, 0x1.0e55889001183p-3);
  }

  // sin(x) = x + x^3 P(x^2)
  INLINE T sin(T x) {
    return polynomial(x, -0x1.5555555555545p-3, 0x1.111111110f28p-7, -0x1.a01a019b51c8cp-13, 0x1.71de34d0d889bp-19,
                      -0x1.ae5de3340d21fp-26, 0x1.5d6ceeb286381p-33);
  }

  // cos(x) = 1 - x^2/2 + x^4 P(x^2)
  INLINE T cos(T x) {
    return polynomial(x, 0x1.5555555555549p-5, -0x1.6c16c16c14ba9p-10, 0x1.a01a019c1dceep-16, -0x1.27e4f79d9655fp-22,
                      0x1.1ee9a15adea11p-29, -0x1.8f879868083fp-37);
  }

  // asin(x) = x + x^3 P(x^2)
  INLINE T asin(T x) {
    return polynomial(x, 0x1.555555555539p-3, 0x1.333333336e7e6p-4, 0x1.6db6db427ca48p-5, 0x1.f1c72c3821fb8p-6,
                      0x1.6e89f455700afp-6, 0x1.1c6be05ffbdcbp-6, 0x1.c6fddacfe8767p-7, 0x1.8ec25967cee2cp-7,
                      0x1.abd4c9b4388a1p-8, 0x1.3ff105b91dd1dp-6, -0x1.09cd908ecccacp-6, 0x1.056b8c7f9796bp-5);
  }

  // atan(x) = x + x^3 P(x^2)
  INLINE T atan(T x) {
    return polynomial(x, -0x1.5555555555449p-2, 0x1.9999999983e5dp-3, -0x1.2492491f9abd4p-3, 0x1.c71c709cc79aep-4,
                      -0x1.745d021e40fa6p-4, 0x1.3b12b2365c753p-4, -0x1.1108985298296p-4, 0x1.e177e90993a7cp-5,
                      -0x1.ad320fbee4dep-5, 0x1.7ee2160429412p-5, -0x1.4f41122704406p-5, 0x1.170f122f0164cp-5,
                      -0x1.a71537f43cf4bp-6, 0x1.161b27c1cfab4p-6, -0x1.2cde6407cec5fp-7, 0x1.f937b2b75794cp-9,
                      -0x1.3103cab8565adp-10, 0x1.d376f804df0f9p-13, -0x1.53ae362de6efap-16);
  }

  // sinh(x) = x + x^3 P(x^2)
  INLINE T sinh(T x) {
    return polynomial(x, 0x1.5555555555556p-3, 0x1.111111111101cp-7, 0x1.a01a01a037907p-13, 0x1.71de3a3a90797p-19,
                      0x1.ae64706a7a6f9p-26, 0x1.6116bf2d7e3bbp-33, 0x1.b5dacbc51c1eep-41);
  }

  // tanh(x) = x + x^3 P(x^2)
  INLINE T tanh(T x) {
    return polynomial(x, -0x1.555555555554ap-2, 0x1.111111111046dp-3, -0x1.ba1ba1b97e576p-5, 0x1.664f4863f0088p-6,
                      -0x1.226e31ccfbe53p-7, 0x1.d6d34883d9809p-9, -0x1.7d9c7b9ab13d4p-10, 0x1.35196f5053a45p-11,
                      -0x1.f2544e1cb580bp-13, 0x1.87f0e10e153dp-14, -0x1.1a070cc0083d7p-15, 0x1.3e94a4bab1f07p-17,
                      -0x1.8ef516115f5cap-20);
  }

  // m^(-1/3), to 14 bits
  INLINE T rcbrt(T x) {
    return polynomial(x, 0x1.e0794b2c882bap+0, -0x1.df046a018aa9p+0, 0x1.9334adf6e23b8p+0, -0x1.6c1efa7286111p-1,
                      0x1.0b24cf72642d7p-3);
  }

  // erf(x) = x + x P(x^2)
  INLINE T erf(T x) {
    return polynomial(x, 0x1.06eba8214db68p-3, -0x1.812746b0379b1p-2, 0x1.ce2f21a04086ap-4, -0x1.b82ce311ed358p-6,
                      0x1.565bccf7d99f2p-8, -0x1.c02db0153fb79p-11, 0x1.f9a2b7868f59ep-14, -0x1.f4ca24c6bd6a7p-17,
                      0x1.b97e7b7e73632p-20, -0x1.5bfffc8a49d87p-23, 0x1.d6ef774f1d4bp-27, -0x1.ab3ac6d10a60dp-31);
  }

  // erfc(1 + u) = 2^P(u)
  INLINE T erf_tail(T x) {
    return polynomial(x, -0x1.558eada6637f3p+1, -0x1.e75328fe78be6p+1, -0x1.37627e9b5fcdcp+0, -0x1.eb31367f8648cp-5,
                      0x1.da5762f3a3df2p-7, -0x1.7603bd18f0e3bp-9, 0x1.66fe00ad59a98p-12, 0x1.3e8f8620f0aaep-15,
                      -0x1.49c8b10653f32p-15, 0x1.d79cd551622a8p-17, -0x1.aab2a1f1a0c0ap-19, 0x1.8f2afd06e8f8fp-22,
                      0x1.6f933eddb08a4p-25, -0x1.16c0fa039b35p-25, 0x1.15b219fbfcbd3p-27, -0x1.3efd623d44922p-30,
                      0x1.a06cf74912ba5p-34, -0x1.dfc711e66280cp-39);
  }

  // (1 + 2a) erfcx(a) = 1 + P((a - 4) / (a + 4))
  INLINE T erfcx(T x) {
    return polynomial(x, 0x1.dd2c8b74febf6p-3, -0x1.1df1ad154a28cp-3, 0x1.f7f5df66fd849p-7, 0x1.16ecefcfa4fddp-4,
                      -0x1.9ddb23c3e8d79p-4, 0x1.7fee004e1b32ep-4, -0x1.0fb06dfe50ffep-4, 0x1.3079edf566cb4p-5,
                      -0x1.096238838c39dp-6, 0x1.49c672d2afa3fp-8, -0x1.8d4a9b2206185p-11, -0x1.a1df5770c2dfap-13,
                      0x1.3be04eca19c35p-13, -0x1.995400dba50d2p-16, -0x1.7886a50d60713p-17, 0x1.7ef9d8a300ed7p-18,
                      0x1.399f80628feedp-22, -0x1.b8ed186d899fdp-21, 0x1.4c2e8659114f2p-24, 0x1.c949ab44e3b21p-24,
                      -0x1.5fa9d9c666856p-26, -0x1.a9febaa3aaf2p-27, 0x1.ae93eda1ecc6cp-29, 0x1.0257fbfe39705p-30,
                      -0x1.1d6367f1b49a6p-32);
  }

  // erfinv(x) = x P(-log(1 - x^2) - 3.125)
  INLINE T erfinv(T x) {
    return polynomial(x, 0x1.a755e7c99ae86p+0, 0x1.ebd80d9b13df7p-3, -0x1.8b6c33114edf5p-8, -0x1.8457694833fp-11,
                      0x1.879c2a20d51adp-13, -0x1.d1d1f7cb19ff5p-17, -0x1.6e8a53ed2d5dep-20, 0x1.c6b4f8b1a2972p-22,
                      -0x1.f36ce56feab98p-26, -0x1.1a9eb7557175bp-28, 0x1.20f4ec5c3dd67p-30, -0x1.dc3dbfabfb62p-35,
                      -0x1.c8963676e7359p-37, 0x1.723034a5e6ab7p-39, -0x1.6d8b073a93e96p-44, -0x1.682edb59a5f75p-45,
                      0x1.db2be66ad60a1p-48, -0x1.8cd30146e473ap-55, -0x1.2bc9af97aab4p-53, 0x1.22eba6ae13c26p-56,
                      0x1.5171d4fb7e254p-60, -0x1.a6a479b1f63p-62, -0x1.2b00728dc5a4p-70, 0x1.ff4b9562be714p-69);
  }

  // lgamma(2 + t) = (1 - gamma) t + t^2 P(t)
  INLINE T lgamma(T x) {
    return polynomial(x, 0x1.4a34cc4a60fa7p-2, -0x1.13e001a557592p-4, 0x1.51322ac7d7b78p-6, -0x1.e404fc21cb2a4p-8,
                      0x1.7add6eaed04fep-9, -0x1.38ac5c026bf01p-10, 0x1.0b36af071802ap-11, -0x1.d3fd683df4faep-13,
                      0x1.a127efbefe579p-14, -0x1.78d93eeba8e33p-15, 0x1.5804a70b30117p-16, -0x1.3d4825d6e7237p-17,
                      0x1.2666455a868d3p-18, -0x1.0928410c0363ap-19, 0x1.eb443721bb3b3p-21, -0x1.375a0e6ccfbebp-21,
                      0x1.305753ba8462bp-22);
  }

  // Stirling's series is P(1/x^2) / x
  INLINE T stirling(T x) {
    return polynomial(x, 0x1.5555555555545p-4, -0x1.6c16c16b2d394p-9, 0x1.a019fa34f7923p-11, -0x1.380d076225d92p-11,
                      0x1.b68cd82251b19p-11, -0x1.ac3f8cdd142e6p-10);
  }
};

// The bits of 2/pi. The first word is its integer part.
static constexpr u32 two_over_pi[] = {
  0x00000000, 0xa2f9836e, 0x4e441529, 0xfc2757d1, 0xf534ddc0, 0xdb629599, 0x3c439041, 0xfe5163ab, 0xdebbc561,
  0xb7246e3a, 0x424dd2e0, 0x06492eea, 0x09d1921c, 0xfe1deb1c, 0xb129a73e, 0xe88235f5, 0x2ebb4484, 0xe99c7026,
  0xb45f7e41, 0x3991d639, 0x835339f4, 0x9c845f8b, 0xbdf9283b, 0x1ff897ff, 0xde05980f, 0xef2f118b, 0x5a0a6d1f,
  0x6d367ecf, 0x27cb09b7, 0x4f463f66, 0x9e5fea2d, 0x7527bac7, 0xebe5f17b, 0x3d0739f7, 0x8a5292ea, 0x6bfb5fb1,
  0x1f8d5d08, 0x56033046, 0xfc7b6bab, 0xf0cfbc20,
};
