# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  fractional_max_pool2d:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: c265f5615b6f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged larger layer.dtypes layer.gradient layer.illegal-calls layer.inputs-unchanged layer.larger layer.nan layer.output layer.signature layer.structure layer.structure-gradient layer.unpromised-ways layer.values layer.ways layer.ways-gradient mask.dtypes mask.gradient mask.illegal-calls mask.inputs-unchanged mask.larger mask.nan mask.output mask.structure mask.structure-gradient mask.unpromised-ways mask.values mask.ways mask.ways-gradient nan output range-ends signature strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes gradient inputs-unchanged larger layer.dtypes layer.gradient layer.inputs-unchanged layer.larger layer.nan layer.output layer.signature layer.structure layer.structure-gradient layer.values layer.ways mask.dtypes mask.gradient mask.inputs-unchanged mask.larger mask.nan mask.output mask.structure mask.structure-gradient mask.values mask.ways nan output signature strided structure structure-gradient values ways
            int32 int64: dtypes layer.dtypes layer.signature mask.dtypes signature
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged layer.dtypes layer.gradient layer.graph layer.inputs-unchanged layer.nan layer.output layer.signature layer.structure layer.structure-gradient layer.values mask.dtypes mask.gradient mask.graph mask.inputs-unchanged mask.nan mask.output mask.structure mask.structure-gradient mask.values nan output signature structure structure-gradient unknown-dims values
            int32 int64: dtypes layer.dtypes layer.signature mask.dtypes signature
        promised:
          dynamic static to_static:
            float32 float64 int32 int64: /disjoint /evenly /integers /many /ties /typical /wide /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged larger layer.dtypes layer.gradient layer.graph layer.illegal-calls layer.inputs-unchanged layer.larger layer.meaningless-calls layer.nan layer.output layer.signature layer.structure layer.structure-gradient layer.unpromised-ways layer.values layer.ways layer.ways-gradient mask.dtypes mask.gradient mask.graph mask.illegal-calls mask.inputs-unchanged mask.larger mask.meaningless-calls mask.nan mask.output mask.structure mask.structure-gradient mask.unpromised-ways mask.values mask.ways mask.ways-gradient meaningless-calls nan output range-ends second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/disjoint: {float32: 0 0 accumulated @6839, float64: 0 0 accumulated @21f3}
            gradient/ties: {float32: 0 0 accumulated @39b7, float64: 0 0 accumulated @cf20}
            gradient/typical: {float32: 0 0 accumulated @fa6a, float64: 0 0 accumulated @a1cf}
            layer.gradient/disjoint: {float32: 0 0 accumulated @6839, float64: 0 0 accumulated @21f3}
            layer.gradient/ties: {float32: 0 0 accumulated @39b7, float64: 0 0 accumulated @cf20}
            layer.gradient/typical: {float32: 0 0 accumulated @fa6a, float64: 0 0 accumulated @a1cf}
            layer.nan/with-nan: {float32: 0 0 accumulated @1df4, float64: 0 0 accumulated @3336}
            layer.values/disjoint: {float32: 0 0 accumulated @92d3, float64: 0 0 accumulated @4b6c}
            layer.values/evenly: {float32: 0 0 accumulated @964b, float64: 0 0 accumulated @ff29}
            layer.values/many: {float32: 0 0 accumulated @f1ce, float64: 0 0 accumulated @fa4b}
            layer.values/ties: {float32: 0 0 accumulated @e38f, float64: 0 0 accumulated @6109}
            layer.values/typical: {float32: 0 0 accumulated @b6fd, float64: 0 0 accumulated @db53}
            layer.values/wide: {float32: 0 0 accumulated @c335, float64: 1e+300 1e+300 accumulated @966e}
            mask.gradient/disjoint: {float32: 0 0 accumulated @6839, float64: 0 0 accumulated @21f3}
            mask.gradient/ties: {float32: 0 0 accumulated @39b7, float64: 0 0 accumulated @cf20}
            mask.gradient/typical: {float32: 0 0 accumulated @fa6a, float64: 0 0 accumulated @a1cf}
            mask.nan/with-nan: {float32: 0 0 accumulated @1df4, float64: 0 0 accumulated @3336}
            mask.values/disjoint: {float32: 0 0 accumulated @92d3, float64: 0 0 accumulated @4b6c}
            mask.values/evenly: {float32: 0 0 accumulated @964b, float64: 0 0 accumulated @ff29}
            mask.values/many: {float32: 0 0 accumulated @f1ce, float64: 0 0 accumulated @fa4b}
            mask.values/ties: {float32: 0 0 accumulated @e38f, float64: 0 0 accumulated @6109}
            mask.values/typical: {float32: 0 0 accumulated @b6fd, float64: 0 0 accumulated @db53}
            mask.values/wide: {float32: 0 0 accumulated @c335, float64: 1e+300 1e+300 accumulated @966e}
            nan/with-nan: {float32: 0 0 accumulated @2f79, float64: 0 0 accumulated @9165}
            values/disjoint: {float32: 0 0 accumulated @a1b1, float64: 0 0 accumulated @4e9d}
            values/evenly: {float32: 0 0 accumulated @6804, float64: 0 0 accumulated @15b9}
            values/many: {float32: 0 0 accumulated @ee6e, float64: 0 0 accumulated @4d86}
            values/ties: {float32: 0 0 accumulated @38cc, float64: 0 0 accumulated @7f04}
            values/typical: {float32: 0 0 accumulated @39c4, float64: 0 0 accumulated @a7c4}
            values/wide: {float32: 0 0 accumulated @bb8a, float64: 1e+300 1e+300 accumulated @c4e7}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @764f, float64: 0 0 accumulated @d503}
            layer.gradient/typical: {float32: 0 0 accumulated @764f, float64: 0 0 accumulated @d503}
            layer.nan/with-nan: {float32: 0 0 accumulated @e354, float64: 0 0 accumulated @e270}
            layer.values/disjoint: {float32: 0 0 accumulated @2029, float64: 0 0 accumulated @280b}
            layer.values/typical: {float32: 0 0 accumulated @f66f, float64: 0 0 accumulated @fdd2}
            layer.values/wide: {float32: 0 0 accumulated @f130, float64: 1e+300 0 accumulated @2914}
            mask.gradient/typical: {float32: 0 0 accumulated @764f, float64: 0 0 accumulated @d503}
            mask.nan/with-nan: {float32: 0 0 accumulated @e354, float64: 0 0 accumulated @e270}
            mask.values/disjoint: {float32: 0 0 accumulated @2029, float64: 0 0 accumulated @280b}
            mask.values/typical: {float32: 0 0 accumulated @f66f, float64: 0 0 accumulated @fdd2}
            mask.values/wide: {float32: 0 0 accumulated @f130, float64: 1e+300 0 accumulated @2914}
            nan/with-nan: {float32: 0 0 accumulated @8c00, float64: 0 0 accumulated @0d67}
            values/disjoint: {float32: 0 0 accumulated @bbd4, float64: 0 0 accumulated @d533}
            values/typical: {float32: 0 0 accumulated @ffc6, float64: 0 0 accumulated @d84e}
            values/wide: {float32: 0 0 accumulated @fd0c, float64: 1e+300 0 accumulated @235d}
        cases:
          dynamic:
            float32: 00288 05a61 06078 08a37 101eb 121b4 1a494 1bb8b 1c1ca 1c7de 20741 28f72 35512 36540 3d83b 3e1e4 3ee26 489d9 4b7dc 55331 55534 55591 5639a 5afc2 5fd7e 663c6 66815 6d061 70cf9 74280 74294 7709c 7a1a4 7f1a4 81621 86cfe 883e9 89fef 8a55a 8b64d 8d471 8ffba 97829 984da 9977f 9ad8c 9c871 a04d1 a1d9b a2938 a57bf ad219 ada5a b04d5 b085d b1d7e b301f b46ae b533c b94b9 b9d01 ba678 bedec c28a2 c3089 c4c04 c6931 c87ae ca8ec cff15 d164c d79a0 dd858 ddee9 e209b e5740 e6b61 f0d0e f4080 f600d f6faa f836f f86b2 fd333 fde92
            float64: 01c93 051a2 0acff 0c1e7 0f4cd 1190a 15212 159b8 18859 23aed 241a6 263f2 26a1e 31a58 3a228 3eb24 43bfc 47e64 4925a 49fd6 4eced 50514 562e9 5b2a3 6795a 69c6a 723ff 81a4c 848de 87966 89576 89b4d 8c16b 94297 9565b 96007 96d22 9b1d0 9c5cc 9ce7c 9dc29 a0e0f a291a a5d8d aeb18 b15dd b85c8 b9db4 bf21f c026d c35aa c965e c9bef ce864 d38ac da33b dd953 ddd3a e0351 e7fa1 e8050 ea55d eb42f ec370 ed05c f0567 f2ea7 f380d f7705 fcb25 fd884 fe2c5
            int32: 02480 099b5 10691 1189e 11bb8 12bae 175e0 199ec 1a052 2883d 2df38 2fcb4 339a2 35f23 3967d 3b4ed 49dce 50bfd 53d03 62c97 735f6 74de9 79025 7b682 7d3fa 80bb3 8bf41 9060a 9dcc2 a5d95 b4679 bdc56 be83f c868b cab14 cb931 cee0d d00a3 d27f1 da9a6 dbd7f df940 f59db f6074 fa064
            int64: 10b74 121b4 172b7 1857f 1ffa3 243b4 26c90 30f0f 3204f 377c3 38e43 3e61a 40690 449f5 4d81f 50391 50dd5 544b5 5586a 5d359 5eb5a 619c4 6237d 623e0 68d55 71386 7a241 7de14 806be 839bf 871ad 97de0 9dca1 a2ffe ac159 b564f b6758 b8385 bef66 c7ac2 cac72 cd926 ea04f ee172 f5448
          static to_static:
            float32: 05a61 0754a 101eb 1bb8b 21cc6 22873 3521f 382df 3d23a 4251f 44de4 47557 55534 71bc5 7585a 79706 7979e 7a1a4 8d0f2 9775b 97829 98512 a1d9b a378c aadb5 b301f b58db b94b9 b9d01 c342f c39ed c9125 d27fc d293d d9ee0 e703a f600d fb1e8 fe1d7
            float64: 134f6 159b8 1ed40 21511 21745 255fb 27dc5 44b01 44bf2 49581 49fd6 55260 5dda4 5eb6e 67a28 68267 6d848 723ff 9556e 96007 99888 9c5cc 9d423 a08a3 a70c3 a90d1 ad6c9 ae88e aeb18 c026d c36b5 d38ac d7020 da586 dbcd0 dca0d ddbba defed e96e4 ed05c fd884 fe2c5
            int32: 12bae 15fc3 18715 1ccce 23328 2c91a 2df38 31662 33827 49dce 5875e 65384 76207 7b682 91a2e 93468 9dcc2 b38bf b4679 bdc56 c868b c8e40 ca505 cee0d d1d1f d27f1 da306 da9a6 e8434 f8d36
            int64: 02583 121b4 1857f 270d4 2d5ce 30b2d 377c3 4a4b1 50391 50dd5 5eb5a 619c4 67fa0 6d8a4 90e83 958a1 990a8 9dca1 a7666 ac159 ae883 b564f bef66 d8285 f2829 f3537 f392b
        failing:
          dtypes/typical: {dynamic: {int32: '@fd79f3ee q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA', int64: '@6605d4b2 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA'}, static to_static: {int32: '@fd79f3ee q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA', int64: '@6605d4b2 q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA'}}
          illegal-calls/any: {dynamic: {float32: '@f42d5edf q1YyVbKKjlYqzSsuSU1MqVSK1amujdVRMsMqaoFFtBYA'}}
          layer.dtypes/typical: {dynamic: {int32: '@fd79f3ee q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA', int64: '@6605d4b2 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA'}, static to_static: {int32: '@fd79f3ee q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA', int64: '@6605d4b2 q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA'}}
          layer.illegal-calls/any: {dynamic: {float32: '@f42d5edf q1YyVbKKjlYqzSsuSU1MqVSK1amujdVRMsMqaoFFtBYA'}}
          layer.nan/with-nan: {dynamic: {float32: '@2f79b134 q1YyULKKjo7VqVbKLy0BMo3NLXQMdZQMCIC0NAMLQmpw6UHWi8scdHFi7CPFTSC1hNRjcy85asgBlIQvNcxEDx9s4YVPDaHwJSc+qZUGCLkLl1/R1ZBrP7UBKWkZnU2KHej2kRrW5MQnITOJVUNOeqYWICa8kNWQopYS9yjF1sbqKBmilv+mJujFPyXFCjF6cRWh5FQT+PTBvFwLAA==', float64: '@91655c73 q1YyULKKjo7VqVbKLy0BMo3NLXQMdZQMCIC0NAMLfHxs6rGpwSWOyz50mlg1xNiBz15i3ESpecSqIdcvxOgnNV5hanDpIySHSw0pgFi95PoNlzg+OXLcQ09AKG+QE1akqKUkb5KjHj2+SMkDxKihdlyiu5VQOsSmRim2NlZHyRC1fDc1QS/eifEKMUUdNfWhy+MrRkDerAUA'}, static to_static: {float32: '@8c005328 q1YyULKKjo7VqVbKLy0BMo3NLXQMdZQMCIC0NAMLQmpw6UHWi8scdHFi7CPFTSC1hNRjcy85asgBlIQvNcxEDx9s4YVPDaHwJSc+qZUGCLkLl1/R1ZBrP7UBKWkZnU2KHej2kRrW5MQnITOJVUNOeqYWICa8kNWQopYS9yjF1sbWAgA=', float64: '@0d6789df q1YyULKKjo7VqVbKLy0BMo3NLXQMdZQMCIC0NAMLfHxs6rGpwSWOyz50mlg1xNiBz15i3ESpecSqIdcvxOgnNV5hanDpIySHSw0pgFi95PoNlzg+OXLcQ09AKG+QE1akqKUkb5KjHj2+SMkDxKihdlyiu5VQOsSmRim2NrYWAA=='}}
          layer.values/wide: {dynamic: {float64: '@c4e7313d q1YyULKKjo7VqVbKLy0BMo3NLXQMdZQMRsEoIAOkpVkMtBNGJFCK1VHKTSzOHs3Bo4AyMJqDBwYoxdYC87Aham1sagLKyqAoQcrgyIK1sbUA'}, static to_static: {float64: '@235de115 q1YyULKKjo7VqVbKLy0BMo3NLXQMdZQMRsEoIAOkpVkMtBNGJFCK1VHKTSzOHs3Bo4AyMJqDBwYoxdbG1gIA'}}
          mask.dtypes/typical: {dynamic: {int32: '@fd79f3ee q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA', int64: '@6605d4b2 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA'}, static to_static: {int32: '@fd79f3ee q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA', int64: '@6605d4b2 q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA'}}
          mask.illegal-calls/any: {dynamic: {float32: '@f42d5edf q1YyVbKKjlYqzSsuSU1MqVSK1amujdVRMsMqaoFFtBYA'}}
          mask.nan/with-nan: {dynamic: {float32: '@2f79b134 q1YyULKKjo7VqVbKLy0BMo3NLXQMdZQMCIC0NAMLQmpw6UHWi8scdHFi7CPFTSC1hNRjcy85asgBlIQvNcxEDx9s4YVPDaHwJSc+qZUGCLkLl1/R1ZBrP7UBKWkZnU2KHej2kRrW5MQnITOJVUNOeqYWICa8kNWQopYS9yjF1sbqKBmilv+mJujFPyXFCjF6cRWh5FQT+PTBvFwLAA==', float64: '@91655c73 q1YyULKKjo7VqVbKLy0BMo3NLXQMdZQMCIC0NAMLfHxs6rGpwSWOyz50mlg1xNiBz15i3ESpecSqIdcvxOgnNV5hanDpIySHSw0pgFi95PoNlzg+OXLcQ09AKG+QE1akqKUkb5KjHj2+SMkDxKihdlyiu5VQOsSmRim2NlZHyRC1fDc1QS/eifEKMUUdNfWhy+MrRkDerAUA'}, static to_static: {float32: '@8c005328 q1YyULKKjo7VqVbKLy0BMo3NLXQMdZQMCIC0NAMLQmpw6UHWi8scdHFi7CPFTSC1hNRjcy85asgBlIQvNcxEDx9s4YVPDaHwJSc+qZUGCLkLl1/R1ZBrP7UBKWkZnU2KHej2kRrW5MQnITOJVUNOeqYWICa8kNWQopYS9yjF1sbWAgA=', float64: '@0d6789df q1YyULKKjo7VqVbKLy0BMo3NLXQMdZQMCIC0NAMLfHxs6rGpwSWOyz50mlg1xNiBz15i3ESpecSqIdcvxOgnNV5hanDpIySHSw0pgFi95PoNlzg+OXLcQ09AKG+QE1akqKUkb5KjHj2+SMkDxKihdlyiu5VQOsSmRim2NrYWAA=='}}
          mask.values/wide: {dynamic: {float64: '@c4e7313d q1YyULKKjo7VqVbKLy0BMo3NLXQMdZQMRsEoIAOkpVkMtBNGJFCK1VHKTSzOHs3Bo4AyMJqDBwYoxdYC87Aham1sagLKyqAoQcrgyIK1sbUA'}, static to_static: {float64: '@235de115 q1YyULKKjo7VqVbKLy0BMo3NLXQMdZQMRsEoIAOkpVkMtBNGJFCK1VHKTSzOHs3Bo4AyMJqDBwYoxdbG1gIA'}}
          nan/with-nan: {dynamic: {float32: '@2f79b134 q1YyULKKjo7VqVbKLy0BMo3NLXQMdZQMCIC0NAMLQmpw6UHWi8scdHFi7CPFTSC1hNRjcy85asgBlIQvNcxEDx9s4YVPDaHwJSc+qZUGCLkLl1/R1ZBrP7UBKWkZnU2KHej2kRrW5MQnITOJVUNOeqYWICa8kNWQopYS9yjF1sbqKBmilv+mJujFPyXFCjF6cRWh5FQT+PTBvFwLAA==', float64: '@91655c73 q1YyULKKjo7VqVbKLy0BMo3NLXQMdZQMCIC0NAMLfHxs6rGpwSWOyz50mlg1xNiBz15i3ESpecSqIdcvxOgnNV5hanDpIySHSw0pgFi95PoNlzg+OXLcQ09AKG+QE1akqKUkb5KjHj2+SMkDxKihdlyiu5VQOsSmRim2NlZHyRC1fDc1QS/eifEKMUUdNfWhy+MrRkDerAUA'}, static to_static: {float32: '@8c005328 q1YyULKKjo7VqVbKLy0BMo3NLXQMdZQMCIC0NAMLQmpw6UHWi8scdHFi7CPFTSC1hNRjcy85asgBlIQvNcxEDx9s4YVPDaHwJSc+qZUGCLkLl1/R1ZBrP7UBKWkZnU2KHej2kRrW5MQnITOJVUNOeqYWICa8kNWQopYS9yjF1sbWAgA=', float64: '@0d6789df q1YyULKKjo7VqVbKLy0BMo3NLXQMdZQMCIC0NAMLfHxs6rGpwSWOyz50mlg1xNiBz15i3ESpecSqIdcvxOgnNV5hanDpIySHSw0pgFi95PoNlzg+OXLcQ09AKG+QE1akqKUkb5KjHj2+SMkDxKihdlyiu5VQOsSmRim2NrYWAA=='}}
          values/wide: {dynamic: {float64: '@c4e7313d q1YyULKKjo7VqVbKLy0BMo3NLXQMdZQMRsEoIAOkpVkMtBNGJFCKrY3VUTJEzcumJqCsDIoSkHQtAA=='}, static to_static: {float64: '@235de115 q1YyULKKjo7VqVbKLy0BMo3NLXQMdZQMRsEoIAOkpVkMtBNGJFCKrY2tBQA='}}
    torch:
      cpu:
        recorded:
          eager:
            float32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: c265f5615b6f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode second-derivative
        promised:
          eager:
            float32: /disjoint /evenly /integers /many /ties /typical /wide /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged larger layer.dtypes layer.gradient layer.graph layer.illegal-calls layer.inputs-unchanged layer.larger layer.meaningless-calls layer.nan layer.output layer.signature layer.structure layer.structure-gradient layer.unpromised-ways layer.values layer.ways layer.ways-gradient mask.dtypes mask.gradient mask.graph mask.illegal-calls mask.inputs-unchanged mask.larger mask.meaningless-calls mask.nan mask.output mask.structure mask.structure-gradient mask.unpromised-ways mask.values mask.ways mask.ways-gradient meaningless-calls nan output range-ends second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @641a}
            second-derivative/typical: {float32: 0 0 accumulated @bd1a}
        cases:
          eager:
            float32: 00288 05a61 0754a 1a494 1bb8b 1c1ca 28f72 35512 382df 3e1e4 489d9 55331 55534 55591 5afc2 663c6 6d061 70cf9 74294 7709c 79706 7a1a4 883e9 89fef 8b64d 8d0f2 8ffba 984da 9c871 a04d1 a2938 a57bf aadb5 ad219 b085d b301f b533c b94b9 b9d01 bedec c4c04 c6931 ca8ec cff15 d164c d9ee0 dd858 f4080 f836f f86b2
