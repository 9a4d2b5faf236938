using System;
using System.Collections.Generic;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Feelsmith
{
    /// <summary>The parts of clips between their loop points, each cut out once. They outlive a live edit, as what plays does.</summary>
    sealed class LoopClips
    {
        struct Part
        {
            public AudioClip Whole, Loop;
            public double Start, End;
        }

        readonly List<Part> parts = new List<Part>();

        /// <summary>Null where Unity does not give the clip's samples.</summary>
        public AudioClip Cut(AudioClip clip, double start, double end)
        {
            foreach (Part part in parts)
            {
                if (part.Whole == clip && part.Start == start && part.End == end)
                    return part.Loop;
            }
            int first = (int)Math.Round(start * clip.frequency);
            int frames = Math.Min((int)Math.Round(end * clip.frequency), clip.samples) - first;
            var samples = new float[Math.Max(frames, 0) * clip.channels];
            AudioClip loop = null;
            if (frames > 0 && clip.LoadAudioData() && clip.GetData(samples, first))
            {
                loop = AudioClip.Create(clip.name, frames, clip.channels, clip.frequency, false);
                loop.SetData(samples, 0);
            }
            else
            {
                Log.Warning(clip.name + " repeats whole. For its loop points, set its Load Type to Decompress On Load, and turn off Load In Background.");
            }
            parts.Add(new Part { Whole = clip, Loop = loop, Start = start, End = end });
            return loop;
        }

        public void Release()
        {
            foreach (Part part in parts)
            {
                if (part.Loop != null)
                    Object.Destroy(part.Loop);
            }
            parts.Clear();
        }
    }
}
