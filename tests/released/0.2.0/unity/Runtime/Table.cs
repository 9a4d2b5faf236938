using System;

namespace Feelsmith
{
    /// <summary>A baked curve. Lookups give what the core's give, and make no garbage.</summary>
    public sealed class Table
    {
        public readonly double Start, End;
        readonly float[] samples;
        readonly double[] stepTimes;
        readonly float[] before, after;

        internal Table(Node node)
        {
            Start = node["start"].Number;
            End = node["end"].Number;
            samples = node["samples"].Floats();
            Node[] steps = node["steps"].Items();
            stepTimes = Array.ConvertAll(steps, step => step["t"].Number);
            before = Array.ConvertAll(steps, step => (float)step["before"].Number);
            after = Array.ConvertAll(steps, step => (float)step["after"].Number);
            if (samples.Length != 64)
                throw new FormatException("A table has 64 samples.");
        }

        /// <summary>Clamps, then interpolates between two entries, jumping at any step between them.</summary>
        public float At(double time)
        {
            if (!(time < End))
                return samples[63];
            if (time <= Start)
                return samples[0];
            int cell = Math.Min((int)((time - Start) / (End - Start) * 63), 62);
            cell += time >= TimeOf(cell + 1) ? 1 : time < TimeOf(cell) ? -1 : 0;
            double from = TimeOf(cell), to = TimeOf(cell + 1);
            float left = samples[cell], right = samples[cell + 1];
            int found = Array.BinarySearch(stepTimes, time);
            int next = found >= 0 ? found + 1 : ~found;
            if (next > 0 && stepTimes[next - 1] > from)
            {
                from = stepTimes[next - 1];
                left = after[next - 1];
            }
            if (next < stepTimes.Length && stepTimes[next] <= to)
            {
                to = stepTimes[next];
                right = before[next];
            }
            return left + (right - left) * (float)((time - from) / (to - from));
        }

        /// <summary>The same, with 0 to 1 standing for Start to End.</summary>
        public float AtFraction(double fraction) { return At(Start + (End - Start) * fraction); }

        double TimeOf(int index) { return index == 63 ? End : Start + (End - Start) * index / 63; }
    }
}
